import type { Policy } from '../run-plan.ts';

/** A card can change behind an unchanged snippet, so the one that sets the price is read again after this long. */
const CARD_DAYS = 45;
const DEMAND_CARDS = 2;

/** A look is a search, and a card only where a new or changed advert can set the price, or for the demand of a part that matters. */
export const lookPolicy = (forDemand: boolean, readsCards = true): Policy => ({
  // A round that had to wait takes the searches that other runs made meanwhile.
  searchHours: 1,
  cardHours: CARD_DAYS * 24,
  oldCardsCount: true,
  cards: readsCards ? 'cheapest' : 'none',
  demandCards: forDemand ? DEMAND_CARDS : 0,
  few: true,
  asksReviews: true,
});
