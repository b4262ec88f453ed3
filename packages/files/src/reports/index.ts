export { countOf } from './columns.ts';
export { changeText, dayText, moscowTimeText, numberText, timeText, webAddress } from './figures.ts';
export { articulumJson } from './json.ts';
export { CONTENT_TYPES, formatOfFile, LANGUAGES, REPORT_FORMATS } from './options.ts';
export type { Language, ReportFormat, ReportOptions } from './options.ts';
export { pricePlot, type PlottedListing } from './price-plot.ts';
export { pricesCsv } from './prices.ts';
export { articulumWarnings, listingRemarks, runWarnings } from './remarks.ts';
export { checkReportPath, saveReport, type SavedReport, saveWhole } from './save.ts';
export {
  cardText,
  failureText,
  incompleteText,
  outcomeLabel,
  outcomeMeaning,
  outcomeText,
  regionText,
  runStatusText,
  stageText,
} from './words.ts';
export { writeReport } from './write.ts';
export { costText, isBestOffer, offerText, sourceOfCost } from './costs.ts';
