import { InputError, type ListingReport } from '@zamer/domain';
import { reasonText } from '@zamer/messages';
import { articulumWarnings, countOf, type Language, listingRemarks, numberText, outcomeText } from '@zamer/files';
import { getRun, readArticulum, readHistory } from '@zamer/store';

import { withSession } from '../session.ts';
import { count, print, printJson } from '../terminal.ts';

function printListing(listing: ListingReport, lang: Language): void {
  const mark = listing.keep === null ? 'unjudged' : listing.keep ? 'KEPT' : 'rejected';
  const under = (text: string) => print(`${' '.repeat(23)}${text}`);
  print(`${mark.padEnd(8)} ${numberText(listing.price, lang).padStart(10)} ₽  ${listing.title}`);
  if (listing.reason) {
    under(
      `${reasonText(listing.reason, lang)} [${listing.stage}: ${listing.reason}]${listing.evidence ? `: ${listing.evidence}` : ''}`,
    );
  }
  if (listing.pieces > 1) under(`A set of ${listing.pieces}, at ${numberText(listing.unitPrice, lang)} ₽ a piece`);
  for (const remark of listingRemarks(listing, lang)) under(remark);
  under(listing.url);
}

export function explain(articulum: string, flags: { run?: string; lang: Language; json?: boolean }): Promise<void> {
  return withSession(async ({ db }) => {
    const history = await readHistory(db, articulum);
    const entry = history.find(({ runId, outcome }) => (flags.run ? runId === flags.run : outcome !== 'pending'));
    const found = entry ?? (flags.run ? undefined : history[0]);
    const report = found && (await readArticulum(db, await getRun(db, found.runId), found.position));
    if (!report) {
      throw new InputError(
        `${articulum} is not in ${flags.run ? `run ${flags.run}` : 'any run'}. Check its spelling, or measure it with \`zamer run\`.`,
      );
    }
    if (flags.json) return printJson({ runId: found.runId, ...report });
    const prices =
      report.minPrice === null
        ? ''
        : `, from ${numberText(report.minPrice, flags.lang)} ₽, median ${numberText(report.medianPrice, flags.lang)} ₽`;
    print(`${report.articulum} in run ${found.runId}: ${outcomeText(report, flags.lang)}`);
    if (countOf(report, report.offers) !== null)
      print(`${count(report.offers, 'offer')} among ${count(report.found, 'listing')}${prices}`);
    for (const warning of articulumWarnings(report, flags.lang)) print(warning);
    for (const listing of report.listings.toSorted(
      (a, b) => Number(b.keep) - Number(a.keep) || (a.unitPrice ?? 0) - (b.unitPrice ?? 0),
    )) {
      print('');
      printListing(listing, flags.lang);
    }
  });
}
