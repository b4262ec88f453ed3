import type { Dossier, FilterSettings, Judgement, Part, UserVocabulary } from '@zamer/domain';

import { type Brand, brandLexicon } from './brands.ts';
import { consensusOf } from './consensus.ts';
import type { PartRules } from './goods.ts';
import { inflectedPhrase, Lexicon } from './lexicon.ts';
import { type Listing, readCard, readSnippet } from './listing.ts';
import { markRepeats } from './offers.ts';
import { readPart } from './part-number.ts';
import { type Ruling, weigh } from './weigh.ts';
import { habitsOf, subjectOf } from './witness.ts';

interface Compiled {
  brands: Lexicon<Brand>;
  stopWords: Lexicon<true>;
}

/** A run has one vocabulary, which comes back from the database as a new object with every job. */
let lastCompiled: { source: string; compiled: Compiled } | undefined;

function compile({ brands, words }: UserVocabulary): Compiled {
  const source = JSON.stringify([brands, words]);
  if (lastCompiled?.source !== source) {
    const stopWords = new Lexicon(words.map((word) => [inflectedPhrase(word), true] as const));
    lastCompiled = { source, compiled: { brands: brandLexicon(brands), stopWords } };
  }
  return lastCompiled.compiled;
}

export function rulesOf(part: Part, settings: FilterSettings): PartRules {
  const { brands, stopWords } = compile(settings.vocabulary);
  return { articulum: part.articulum, number: readPart(part, brands), cost: part.cost, settings, stopWords };
}

function judgementOf(listing: Listing, ruling: Ruling, accounts: readonly string[] = []): Judgement {
  const { dossier, price, pieces, unitPrice, sellerKey } = listing;
  const { keep, stage } = ruling;
  return {
    itemId: dossier.snippet.itemId,
    keep,
    stage,
    reason: keep ? null : ruling.reason,
    evidence: keep ? null : ruling.evidence,
    confirmed: keep && ruling.confirmed,
    grounds: keep ? ruling.grounds : null,
    availability: keep ? listing.supply().availability : null,
    price,
    pieces,
    unitPrice,
    sellerKey,
    sameAs: keep && accounts.length > 1 ? accounts[0]! : null,
    repeatOf: null,
    verified: keep && listing.card !== null,
  };
}

/** A rejection that the search page showed keeps its stage. One that only the card shows is the card's. */
function withStage(ruling: Ruling, withoutCard: Ruling, { card }: Listing): Ruling {
  if (ruling.keep || card === null || ruling.stage === 'user' || ruling.stage === 'ai') return ruling;
  if (withoutCard.keep) return { ...ruling, stage: 'card' };
  return withoutCard.stage === 'ai' ? withoutCard : ruling;
}

/** Every verdict on one part's listings. They are in the listings' order, and do not depend on it. */
export function judge(part: Part, dossiers: readonly Dossier[], settings: FilterSettings): Judgement[] {
  const rules = rulesOf(part, settings);
  const { number } = rules;
  const own = new Set(
    dossiers.flatMap(({ snippet, testimony }) => (testimony?.length ? subjectOf(snippet.title) : [])),
  );
  const snippets = dossiers.map((dossier) => readSnippet(dossier, number, habitsOf(dossier.testimony ?? [], own)));
  const consensus = consensusOf(number, snippets);
  const first = weigh(snippets, rules, consensus);

  const listings = snippets.map((listing) => readCard(listing, number));
  let { rulings, accounts } = first;
  if (listings.some(({ card }) => card !== null)) {
    // Cards may reveal a supplier as the number's owner. Only kept listings have them, so they do not unseat one.
    const informed = consensus.supplier === null ? consensusOf(number, listings) : consensus;
    ({ rulings, accounts } = weigh(listings, rules, informed, first.market));
    rulings = rulings.map((ruling, at) => withStage(ruling, first.rulings[at]!, listings[at]!));
  }
  return markRepeats(
    listings.map((listing, at) => ({
      snippet: listing.dossier.snippet,
      judgement: judgementOf(listing, rulings[at]!, accounts.get(listing.sellerKey)),
    })),
  );
}
