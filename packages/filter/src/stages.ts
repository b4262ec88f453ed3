import type { CardReading, Dossier, FilterSettings, Judgement, Snippet } from '@zamer/domain';
import { render } from '@zamer/messages';

import { judge } from './judge.ts';

export interface CardedListing {
  snippet: Snippet;
  judgement: Judgement;
  reading: CardReading | null;
}

function inEnglish(
  articulum: string,
  known: Pick<Dossier, 'snippet' | 'reading' | 'review'>[],
  settings: FilterSettings,
) {
  const dossiers = known.map((facts) => ({ ...facts, correction: null, sellerCorrection: null }));
  return judge({ articulum, brand: null, aliases: [], cost: null }, dossiers, settings).map((judgement): Judgement => ({
    ...judgement,
    evidence: judgement.evidence && render(judgement.evidence, 'en'),
  }));
}

export function judgeSnippets(articulum: string, snippets: readonly Snippet[], settings: FilterSettings): Judgement[] {
  return inEnglish(
    articulum,
    snippets.map((snippet) => ({ snippet, reading: null, review: null })),
    settings,
  );
}

export function judgeCards(
  articulum: string,
  listings: readonly CardedListing[],
  settings: FilterSettings,
): Judgement[] {
  const known = listings.map(({ snippet, reading, judgement: { stage, reason, evidence } }) => ({
    snippet,
    reading,
    review: stage === 'ai' ? ({ keep: false, reason, evidence } as Dossier['review']) : null,
  }));
  return inEnglish(articulum, known, settings);
}
