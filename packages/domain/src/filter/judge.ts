import type { CardReading, Snippet } from '../listing.ts';
import { markRepeats } from './offers.ts';
import { goingPrice, objectToCheapness, objectToPrice, pricing } from './prices.ts';
import type { Objection } from './reasons.ts';
import { nameKey, objectToSeller, sellerKeyOf } from './sellers.ts';
import { keyOf, wordsOf } from './text.ts';
import type { FilterSettings, Judgement, Stage } from './verdict.ts';

export interface CardedListing {
  snippet: Snippet;
  judgement: Judgement;
  reading: CardReading | null;
}

function unless(objection: Objection | null, stage: Stage, judgement: Judgement): Judgement {
  return objection && judgement.keep ? { ...judgement, ...objection, keep: false, stage, verified: false } : judgement;
}

const piecesIn = (unit: string | null) => Number(/([1-9]\d*)\s*шт/.exec(unit ?? '')?.[1] ?? 1);

function objectToWords(text: string): Objection | null {
  const words = ` ${wordsOf(text).join(' ')} `;
  const used = /(?<! не) (б у|бу|контракт\S*) /.exec(words);
  if (used) return { reason: 'used', evidence: used[1]! };
  return /(?<! не) (аналог|не ?оригинал) /.test(words) ? { reason: 'non_original', evidence: 'аналог' } : null;
}

export function judgeSnippets(articulum: string, snippets: Snippet[], settings: FilterSettings): Judgement[] {
  const blocked = new Set(settings.vocabulary.sellers.map(nameKey));
  const judged = snippets.map((snippet) => {
    const text = `${snippet.title}\n${snippet.description ?? ''}`;
    const kept: Judgement = {
      itemId: snippet.itemId,
      keep: true,
      stage: null,
      reason: null,
      evidence: null,
      ...pricing(snippet.price, piecesIn(snippet.priceUnit)),
      sellerKey: sellerKeyOf(snippet.itemId, snippet),
      repeatOf: null,
      verified: false,
    };
    const named = !settings.requireArticulum || keyOf(text).includes(keyOf(articulum));
    return unless(
      objectToSeller(snippet, blocked, settings.minSellerReviews) ??
        objectToWords(text) ??
        (named ? null : { reason: 'no_articulum', evidence: articulum }),
      'mechanical',
      unless(objectToPrice(kept.unitPrice, settings.minPrice), 'price_filter', kept),
    );
  });
  const going = settings.priceValidation ? goingPrice(judged.filter(({ keep }) => keep)) : null;
  return markRepeats(
    judged.map((judgement, index) => ({
      snippet: snippets[index]!,
      judgement: unless(
        objectToCheapness(judgement.unitPrice, going, settings.priceFloorRatio),
        'mechanical',
        judgement,
      ),
    })),
  );
}

export function judgeCards(_articulum: string, listings: CardedListing[], settings: FilterSettings): Judgement[] {
  return markRepeats(
    listings.map(({ snippet, judgement, reading }) => {
      if (reading?.status === 'unavailable')
        return { snippet, judgement: unless({ reason: 'removed', evidence: '—' }, 'card', judgement) };
      if (!judgement.keep || reading?.status !== 'success') return { snippet, judgement };
      const { card } = reading;
      const read = { ...judgement, ...pricing(card.price ?? judgement.price, judgement.pieces), verified: true };
      const objection =
        objectToPrice(read.unitPrice, settings.minPrice) ??
        objectToWords(`${card.characteristics['Состояние'] ?? ''}\n${card.description ?? ''}`);
      return { snippet, judgement: unless(objection, 'card', read) };
    }),
  );
}
