/** How often a market price is that of a genuine offer, which only the dealer can tell. */
import { type Correction, type ListingReport, type PartReport, shareInterval } from '@zamer/domain';
import type { Language } from '@zamer/messages';
import { countSpotChecks, type Database, drawSpotChecks } from '@zamer/store';

import type { Context } from './context.ts';
import { correctListing } from './corrections.ts';
import { currentStates } from './parts.ts';

export interface Accuracy {
  checked: number;
  genuine: number;
  /** The share of all market-setting adverts that are genuine, with 95% confidence. */
  low: number;
  high: number;
}

export async function measuredAccuracy(db: Database): Promise<Accuracy> {
  const { checked, genuine } = await countSpotChecks(db);
  const [low, high] = shareInterval(genuine, checked);
  return { checked, genuine, low, high };
}

/** The advert to ask about, once `skipped` of them are passed over. */
export async function nextSpotCheck(
  db: Database,
  skipped: number,
  lang: Language,
): Promise<{ part: PartReport; listing: ListingReport } | null> {
  const [part] = await currentStates(db, await drawSpotChecks(db, skipped, 1), lang);
  const listing = part?.listings.find(({ url }) => url === part.marketUrl);
  return part && listing ? { part, listing } : null;
}

/** The answer is a correction like any other, and is taken back as one. */
export const answerSpotCheck = (context: Context, part: PartReport, itemId: string, verdict: Correction) =>
  correctListing(context, part, itemId, verdict, true);
