import { textOf } from '../pages/document.ts';
import { routeOf } from './address.ts';
import { answerFor, type Answer, type Question } from './answer.ts';
import type { Edit } from './edits.ts';
import { Inventory, type InventoryOptions, type PartFacts } from './inventory.ts';
import type { Listing } from './nature.ts';
import { Site, type SiteOptions } from './site.ts';
import { numberKey } from './wording.ts';

export interface MarketOptions extends InventoryOptions, SiteOptions {}

/** What is true of the market, and the ways to change it. */
export interface Ledger {
  /** Prices are for one piece. It looks at one number alone, and does not know that a shared card was read for another. */
  answer: (articulum: string) => Answer;
  /** The answer for another day, or another choice of cards. */
  answerTo: (articulum: string, question: Question) => Answer;
  part: (articulum: string) => PartFacts;
  /** A listing as it stands today, whether or not a measurement would read its card. */
  listing: (itemId: string) => Listing | undefined;
  /** The id of a live listing that is no search's result. */
  spareItemId: (nth?: number) => string;
  /** How many days have passed. */
  day: () => number;
  advance: (days: number) => void;
  /** Returns a function that undoes the edit. Answers hold an edited price to the least real one, but never judge it bait. */
  edit: (itemId: string, edit: Edit) => () => void;
}

export interface Market extends Ledger {
  respond: (pathAndQuery: string) => { status: number; headers: Record<string, string>; body: string };
}

export function spareListing(inventory: Inventory, nth = 0): Listing {
  return inventory.bystanders(`SP${70_000_000 + nth}`, 'genuine', 1)[0] as Listing;
}

export function ledgerOf(inventory: Inventory): Ledger {
  return {
    /** Prices are for one piece. It looks at one number alone, and does not know that a shared card was read for another. */
    answer: (articulum) => answerFor(inventory.shelf(numberKey(articulum)).listings),
    answerTo: (articulum, question) =>
      answerFor(inventory.shelf(numberKey(articulum), question.day).listings, question),
    part: (articulum) => inventory.part(numberKey(articulum)),
    listing: (itemId) => inventory.find(itemId),
    spareItemId: (nth) => spareListing(inventory, nth).id,
    day: () => inventory.day,
    advance: (days) => inventory.advance(days),
    edit: (itemId, edit) => inventory.edit(itemId, edit),
  };
}

/** The marketplace without a server. */
export function createMarket(options: MarketOptions = {}): Market {
  const inventory = new Inventory(options);
  const site = new Site(inventory, options);
  return {
    ...ledgerOf(inventory),
    respond(pathAndQuery) {
      const reply = site.reply(routeOf(pathAndQuery));
      return { ...reply, body: textOf(reply.body) };
    },
  };
}
