import { type ArticulumReport, InputError, type ListingReport } from '@zamer/domain';
import { articulumWarnings, countOf, listingRemarks, numberText, outcomeText } from '@zamer/files';
import { brandKeyOf } from '@zamer/filter';
import { message, reasonText } from '@zamer/messages';
import { currentStates, lookUp } from '@zamer/operations';
import { type Database, findRows, getRun, readArticulum } from '@zamer/store';

import { withSession } from '../session.ts';
import { print, printJson, say, spoken, words } from '../terminal.ts';

function printListing(listing: ListingReport): void {
  const lang = spoken();
  const verdict = listing.keep === null ? 'unjudged' : listing.keep ? 'kept' : 'rejected';
  const under = (text: string) => print(`${' '.repeat(23)}${text}`);
  print(
    `${words(message('explain.mark', { verdict })).padEnd(8)} ${numberText(listing.price, lang).padStart(10)} ₽  ${listing.title}`,
  );
  if (listing.reason) {
    under(
      `${reasonText(listing.reason, lang)} [${listing.stage}: ${listing.reason}]${listing.evidence ? `: ${listing.evidence}` : ''}`,
    );
  }
  if (listing.keep && listing.grounds)
    under(words(message('explain.grounds', { confirmed: String(listing.confirmed), grounds: listing.grounds })));
  if (listing.pieces > 1)
    under(words(message('explain.set', { n: listing.pieces, price: numberText(listing.unitPrice, lang) })));
  for (const remark of listingRemarks(listing, lang)) under(remark);
  under(listing.url);
}

interface Flags {
  run?: string;
  brand?: string;
  json?: boolean;
}

/** In the named run, or else in the latest that has got so far, with the user's later corrections. */
async function findReport(db: Database, articulum: string, { run: runId, brand }: Flags) {
  let pending: { runId: string; report: ArticulumReport } | undefined;
  const inRun = runId && /^\d{1,18}$/.test(runId) ? runId : runId && '0';
  for (const row of await findRows(db, articulum, inRun, brand && brandKeyOf(brand))) {
    const report = (await readArticulum(db, await getRun(db, row.runId), row.position, spoken()))!;
    if (report.outcome === 'pending') {
      pending ??= { runId: row.runId, report };
      continue;
    }
    const [current] =
      runId || report.outcome === 'failed'
        ? []
        : await currentStates(db, [row.partId], spoken(), report.region ?? undefined);
    const { position, cells } = report;
    const isSame = current?.measuredAt === report.measuredAt;
    return {
      runId: row.runId,
      report: current && isSame ? { ...current, articulum: report.articulum, position, cells } : report,
    };
  }
  return pending;
}

export function explain(articulum: string, flags: Flags): Promise<void> {
  return withSession(async ({ db }) => {
    const found = await findReport(db, articulum, flags);
    if (!found) throw new InputError(message('explain.not_found', { number: articulum, run: flags.run ?? 'none' }));
    const { runId, report } = found;
    const brands = flags.brand ? [] : (await lookUp(db, articulum, spoken())).map(({ brand }) => brand ?? '—');
    if (brands.length > 1) say(message('parts.which_brand', { number: articulum, brands: brands.join(', ') }));
    if (flags.json) return printJson({ runId, ...report });
    const lang = spoken();
    const number =
      flags.brand || brands.length > 1 ? `${report.brand ?? ''} ${report.articulum}`.trim() : report.articulum;
    print(message('explain.head', { number, run: runId, outcome: outcomeText(report, lang) }));
    if (countOf(report, report.offers) !== null) {
      const counts = message('explain.counts', { offers: report.offers, found: report.found });
      const [min, median] = [numberText(report.minPrice, lang), numberText(report.medianPrice, lang)];
      print(report.minPrice === null ? counts : message('explain.prices', { counts, min, median }));
    }
    for (const warning of articulumWarnings(report, lang)) print(warning);
    const listings = report.listings.toSorted(
      (a, b) => Number(b.keep) - Number(a.keep) || (a.unitPrice ?? 0) - (b.unitPrice ?? 0),
    );
    for (const listing of listings) {
      print('');
      printListing(listing);
    }
  });
}
