// A list gives a bare number. Who owns it and what part it is must be learnt from the sellers who offer it.
import type { Advert, Feature } from './advert.ts';
import type { PartNumber } from './part-number.ts';
import type { Part } from './vocabulary/parts.ts';

export interface Witness {
  advert: Advert;
  sellerKey: string;
}

export interface Consensus {
  /** The supplier whose own number it is, or null for a car maker's. */
  supplier: string | null;
  part: Agreed<Part>;
  kit: Agreed<boolean>;
  side: Agreed<Feature>;
  end: Agreed<Feature>;
}

type Agreed<Value> = { value: Value; sellers: number } | null;

/** The answer of more than `share` of the sellers who have one. */
function poll<Value>(
  witnesses: readonly Witness[],
  share: number,
  ask: (advert: Advert) => Value | null,
): Agreed<Value> {
  const votes = new Map<Value, Set<string>>();
  for (const { advert, sellerKey } of witnesses) {
    const value = ask(advert);
    if (value !== null) votes.set(value, (votes.get(value) ?? new Set<string>()).add(sellerKey));
  }
  const tally = [...votes].map(([value, sellers]) => ({ value, sellers: sellers.size }));
  const total = tally.reduce((sum, { sellers }) => sum + sellers, 0);
  return tally.find(({ sellers }) => sellers > total * share) ?? null;
}

export function oneOf({ features }: Advert, a: Feature, b: Feature): Feature | null {
  if (features.has(a) === features.has(b)) return null;
  return features.has(a) ? a : b;
}

const sellsUnderNumber = ({ place }: Advert) => place === 'field' || place === 'title';

const CAR_MAKER = '';

function ownerAccordingTo(advert: Advert): string | null {
  const { title, description, declared, place } = advert;
  // Packers build their codes on car makers' numbers, and only those are cited as "the original's".
  if (advert.derivedCode !== null) return CAR_MAKER;
  const suppliers = [...title.brands, ...description.brands].filter(({ meaning }) => meaning.kind === 'supplier');
  if (!sellsUnderNumber(advert) && place !== 'text') return place === 'reference' ? CAR_MAKER : null;
  if (declared && place === 'field') return declared.brand.kind === 'supplier' ? declared.brand.id : CAR_MAKER;

  const beside = [title, description].flatMap(({ brands, mentions, words }) =>
    brands.filter(({ from, to }) =>
      mentions
        .slice(0, 3)
        .some((at) => (to === at.from || from === at.to) && words[from]!.sentence === words[at.from]!.sentence),
    ),
  );
  const supplier = beside.find(({ meaning }) => meaning.kind === 'supplier');
  // A supplier with a number of its own elsewhere in the advert is citing the wanted one.
  const hasOwnNumber = title.otherNumbers.length > 0 || (!advert.inTitle && description.otherNumbers.length > 0);
  if (supplier && !(hasOwnNumber && !advert.inTitle)) return supplier.meaning.id;
  if (!sellsUnderNumber(advert) || title.otherNumbers.length > 0) return null;
  const named = declared?.brand ?? title.brands.find(({ meaning }) => meaning.kind === 'supplier')?.meaning;
  if (named) return named.kind === 'supplier' ? named.id : CAR_MAKER;
  return suppliers.length === 0 && beside.length > 0 && advert.genuine ? CAR_MAKER : null;
}

function supplierOf(number: PartNumber, witnesses: readonly Witness[]): string | null {
  if (number.brand) return number.brand.kind === 'supplier' ? number.brand.id : null;
  const owner = poll(witnesses, 0.5, ownerAccordingTo);
  // Formats overlap: it takes several sellers to overrule one.
  if (!owner || owner.value === CAR_MAKER || (number.carMakers && owner.sellers < 3)) return null;
  return owner.value;
}

export function consensusOf(number: PartNumber, witnesses: readonly Witness[]): Consensus {
  const sellers = witnesses.filter(({ advert }) => sellsUnderNumber(advert));
  return {
    supplier: supplierOf(number, witnesses),
    part: poll(sellers, 0.6, ({ parts }) => parts[0] ?? null),
    kit: poll(sellers, 0.6, ({ features }) => features.has('kit')),
    side: poll(sellers, 0.7, (advert) => oneOf(advert, 'left', 'right')),
    end: poll(sellers, 0.7, (advert) => oneOf(advert, 'front', 'rear')),
  };
}
