import { OUTCOMES } from '@zamer/domain';
import { numberText, timeText } from '../figures.ts';
import { filterTexts, legendOf, originOf } from '../heading.ts';
import { runWarnings } from '../remarks.ts';
import type { Selection } from '../selection.ts';
import { headerText, outcomeLabel, outcomeMeaning, regionText, runStatusText, say, shownOutcome } from '../words.ts';
import { heightOf, SheetWriter } from './sheet.ts';
import type { Style } from './styles.ts';
import type { Book } from './table.ts';

const TEXT_WIDTH = 110;

/** What was measured, what was left out, and how to read the rest. */
export async function aboutSheet({ archive, lang, limits }: Book, selection: Selection): Promise<SheetWriter> {
  const { run, chosen, total: seen } = selection;
  const headings = [
    { title: headerText('subject', lang), width: 26 },
    { title: headerText('details', lang), width: TEXT_WIDTH },
  ];
  const sheet = await SheetWriter.start(archive, say('sheet.about', lang), headings, limits, { printed: true });
  const line = (subject: string, details: string, style: Style = 'paragraph'): Promise<void> =>
    sheet.add(
      [
        { value: subject, style },
        { value: details, style: 'paragraph' },
      ],
      heightOf(details, TEXT_WIDTH),
    );

  for (const warning of runWarnings(run, lang)) await line(say('about.warning', lang), warning, 'failed');
  const origin = originOf(run);
  const time = timeText(run.createdAt, lang);
  if (origin === 'parts') {
    await line(say('about.parts', lang), say('origin.parts', lang, { time }));
  } else {
    await line(say(`about.${origin}`, lang), `${run.id}: ${run.name}`);
    await line(say('about.started', lang), time);
    await line(say('about.status', lang), runStatusText(run.status, lang));
  }
  await line(say('about.articulums', lang), say('about.share', lang, { chosen, seen }));
  await line(say('about.min_offers', lang), numberText(run.minOffers, lang));
  if (run.region) await line(headerText('region', lang), regionText(run.region, lang));
  for (const what of run.leftOut) await line(headerText('leftOut', lang), what, 'caution');
  for (const filter of filterTexts(selection)) await line(say('about.filter', lang), filter);
  for (const note of selection.notes) await line(say('about.note', lang), note);
  await sheet.add([]);
  const { status } = run;
  for (const outcome of OUTCOMES)
    await line(
      outcomeLabel(outcome, lang, status),
      outcomeMeaning(outcome, lang, status),
      shownOutcome(outcome, status),
    );
  for (const { term, meaning } of legendOf(lang)) await line(term, meaning);
  await sheet.end();
  return sheet;
}
