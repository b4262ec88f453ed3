/** Brings what is stored of a part to `appraise`. Workers and corrections both come through here. */
import { appraise, type Conclusion, reviewItemOf, reviewKey } from '@zamer/appraisal';
import type { ReviewItem } from '@zamer/domain';
import { ADVERTS_IN_RECORD, isKnownSeller, sellerKeyOf, testimonyOf } from '@zamer/filter';
import {
  type CaseFile,
  type Commission,
  type Database,
  type Findings,
  hearOldSearches,
  readCaseFile,
  readReviews,
  readTestimony,
} from '@zamer/store';

export interface Appraised extends Conclusion, Findings {
  /** Under which a listing's review is cached. */
  keyOf: (item: ReviewItem) => string;
}

/** Every review that could have a say: of each listing with its card, and without. */
function reviewable({ evidence, terms }: CaseFile): ReviewItem[] {
  return evidence.sightings.flatMap(({ snippet }) => {
    const card = evidence.cards.get(snippet.itemId)?.latest.card;
    return (card ? [card, null] : [null]).map((each) => reviewItemOf(snippet, each, terms.criteria));
  });
}

export async function appraiseStored(db: Database, commission: Commission): Promise<Appraised> {
  const file = await readCaseFile(db, commission);
  const model = file.terms.criteria.reviewModel;
  const keyOf = (item: ReviewItem) => reviewKey(model ?? '', commission.articulum, item);
  const reviews = model === null ? null : await readReviews(db, reviewable(file).map(keyOf));
  const sellers = new Set(file.evidence.sightings.map(({ snippet }) => sellerKeyOf(snippet.itemId, snippet)));
  const testimony = await readTestimony(
    db,
    [...sellers].filter(isKnownSeller),
    commission.startedAt,
    ADVERTS_IN_RECORD,
  );
  const conclusion = appraise(
    { ...file.evidence, testimony, reviewOf: (item) => reviews?.get(keyOf(item)) ?? null },
    file.terms,
  );
  return { ...conclusion, file, keyOf, reviewKeys: conclusion.reviewed.map(keyOf) };
}

/** Learns the sellers from the searches that an older release stored. After the first time there are none. */
export async function learnSellers(db: Database): Promise<void> {
  while (await hearOldSearches(db, testimonyOf));
}
