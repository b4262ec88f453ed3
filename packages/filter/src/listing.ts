import type { Card, Dossier } from '@zamer/domain';

import { type Advert, type Habits, readAdvert } from './advert.ts';
import { type Supply, supplyOf } from './availability.ts';
import { type Pricing, pricing } from './clusters.ts';
import { fieldsOfCard } from './fields.ts';
import type { PartNumber } from './part-number.ts';
import { piecesOf } from './pieces.ts';
import { isKnownSeller, type Seller, sellerKeyOf } from './sellers.ts';

/** A dossier after reading: the card's facts where there is a card, and the snippet's otherwise. */
export interface Listing extends Pricing {
  dossier: Dossier;
  card: Card | null;
  advert: Advert;
  /** What the search page showed. */
  shown: Advert;
  /** The search page and the card may know the seller by different ids. */
  sellers: Seller[];
  sellerKey: string;
  reserved: boolean;
  /** Worked out when asked, since most listings are rejected before it matters. */
  supply: () => Supply;
}

function once<Value>(work: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= work());
}

export function readSnippet(dossier: Dossier, number: PartNumber, habits: Habits): Listing {
  const { snippet } = dossier;
  const advert = readAdvert(snippet.title, snippet.description, snippet, number, habits);
  return {
    dossier,
    card: null,
    advert,
    shown: advert,
    sellers: [snippet],
    sellerKey: sellerKeyOf(snippet.itemId, snippet),
    reserved: snippet.reserved,
    supply: once(() => supplyOf(advert, snippet.price, null)),
    ...pricing(snippet.price, piecesOf(snippet.priceUnit, advert) ?? 1),
  };
}

export function readCard(listing: Listing, number: PartNumber): Listing {
  const { snippet, reading } = listing.dossier;
  if (reading?.status !== 'success') return listing;
  const { card } = reading;
  const { shown } = listing;
  const read = readAdvert(
    card.title ?? snippet.title,
    card.description ?? snippet.description,
    fieldsOfCard(card, snippet),
    number,
    shown.habits,
  );
  // A card need not repeat the number.
  const advert = read.place === null ? { ...read, place: shown.place, citation: shown.citation } : read;
  return {
    ...listing,
    card,
    advert,
    sellers: [card, snippet],
    sellerKey: isKnownSeller(listing.sellerKey) ? listing.sellerKey : sellerKeyOf(snippet.itemId, card),
    // A card without a price may be older than the snippet.
    reserved: card.reserved || (card.price === null && snippet.reserved),
    supply: once(() => supplyOf(advert, card.price ?? snippet.price, card)),
    ...pricing(card.price ?? snippet.price, piecesOf(card.priceUnit ?? snippet.priceUnit, advert) ?? listing.pieces),
  };
}
