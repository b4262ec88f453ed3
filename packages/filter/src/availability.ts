import type { Availability, Card } from '@zamer/domain';

import type { Advert } from './advert.ts';
import { characteristic } from './fields.ts';
import { type Found, Lexicon } from './lexicon.ts';
import type { Passage } from './passage.ts';
import type { Objection } from './reasons.ts';
import { isDenied, isLabel, stanceOf } from './stance.ts';
import { quote, readText } from './text.ts';
import { SUPPLY } from './vocabulary/terms.ts';

type Sign = keyof typeof SUPPLY;

export interface Supply {
  availability: Availability | null;
  /** Nobody can buy it at that price. */
  objection: Objection | null;
}

const lexicon = Lexicon.of(SUPPLY);

/** A shop that hands over within this many days has the part, if not on its own shelf. */
const DAYS_FROM_STOCK = 2;
const LEAD_TIME = /^\D{0,12}?(?:\d+\D{1,4})?(\d+)\D{0,12}?(?:(д[не])|нед|мес)/i;
/** "Продано" and "бронь" also open sentences about sales and bookings, so they must nearly fill their clause. */
const WORDS_BESIDE_A_NOTICE = 2;
const PLACEHOLDER = /^(?:([1-8])\1{2,}|123|1234|12345|123456|100)$/;

function isLongWait({ source, words }: Passage, { to }: Found<Sign>): boolean {
  const { end } = words[to - 1]!;
  const [, count, days] = LEAD_TIME.exec(source.slice(end, end + 40)) ?? [];
  return count !== undefined && (days === undefined || Number(count) > DAYS_FROM_STOCK);
}

function isNotice({ words }: Passage, { from, to }: Found<Sign>): boolean {
  const { clause } = words[from]!;
  const before = words.slice(Math.max(from - WORDS_BESIDE_A_NOTICE - 1, 0), from);
  const continues = words[to]?.clause === clause && !/^(?:до|временно|сейчас|пока)$/.test(words[to].key);
  return !continues && before.filter((word) => word.clause === clause).length <= WORDS_BESIDE_A_NOTICE;
}

function isMeant(passage: Passage, found: Found<Sign>): boolean {
  const stance = stanceOf(passage, found);
  if (found.meaning === 'leadTime') return stance === 'stated' && isLongWait(passage, found);
  if (found.meaning === 'inStock') return stance === 'stated' || stance === 'stock';
  if (found.meaning === 'toOrder') return stance === 'stated';
  if (found.meaning === 'askPrice') return true;
  // "Оптовая цена по запросу" is another price.
  if (found.meaning === 'onRequest') return stance !== 'aside' && isLabel(passage, found);
  return stance === 'stated' && isNotice(passage, found);
}

/** The seller's words for each sign, the title's first. */
function signsOf({ title, description }: Advert): Partial<Record<Sign, string>> {
  const signs: Partial<Record<Sign, string>> = {};
  for (const passage of [title, description]) {
    for (const found of lexicon.find(passage)) {
      if (found.meaning in signs || found.meaning === 'other') continue;
      if (passage === title ? !isDenied(title, found) : isMeant(passage, found)) {
        signs[found.meaning] = quote(passage, found);
      }
    }
  }
  return signs;
}

export function supplyOf(advert: Advert, price: number | null, card: Card | null): Supply {
  const signs = signsOf(advert);
  const field = card && characteristic(card, 'доступность', 'наличие');
  const stated = field ? lexicon.find(readText(field))[0]?.meaning : undefined;
  const gone = (reason: 'sold_out' | 'reserved' | 'no_price', evidence: string): Supply => ({
    availability: null,
    objection: { reason, evidence },
  });
  const ordered = stated === 'toOrder' || signs.toOrder !== undefined;
  if (field && (stated === 'sold' || stated === 'outOfStock')) return gone('sold_out', field);
  if (signs.sold) return gone('sold_out', signs.sold);
  if (signs.reserved) return gone('reserved', signs.reserved);
  const unpriced = signs.onRequest ?? (PLACEHOLDER.test(String(price)) ? signs.askPrice : undefined);
  if (unpriced) return gone('no_price', unpriced);
  // "Нет в наличии, под заказ три дня" is still an offer.
  if (signs.outOfStock)
    return ordered ? { availability: 'to_order', objection: null } : gone('sold_out', signs.outOfStock);
  if (stated === 'inStock') return { availability: 'in_stock', objection: null };
  if (stated === 'toOrder' || signs.leadTime) return { availability: 'to_order', objection: null };
  if (ordered === (signs.inStock !== undefined)) return { availability: null, objection: null };
  return { availability: ordered ? 'to_order' : 'in_stock', objection: null };
}
