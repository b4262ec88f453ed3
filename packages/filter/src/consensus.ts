// A list gives a bare number. Who owns it and what part it is must be learnt from the sellers who offer it.
import { type Advert, type Feature, sellsUnderNumber } from './advert.ts';
import type { Brand } from './brands.ts';
import { holdsNumber } from './fields.ts';
import { isWrittenAsCarMakers, type PartNumber } from './part-number.ts';
import { type Passage, within } from './passage.ts';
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
  /** What other suppliers sell under a number that only happens to equal the wanted one. */
  rivalParts: Set<Part>;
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

const CAR_MAKER = '';

/** The brand written right next to the number. */
function brandsBeside({ brands, mentions, words }: Passage): Brand[] {
  return mentions.slice(0, 3).flatMap((mention) =>
    within(brands, mention.from - 3, mention.to + 1)
      .filter(({ from, to }) => to === mention.from || from === mention.to)
      .filter(({ from }) => words[from]!.sentence === words[mention.from]!.sentence)
      .map(({ meaning }) => meaning),
  );
}

/** "Катушка Acme, аналог 1234567": whoever owns the number, it is not Acme. */
function copiesNumber({ terms, mentions, words }: Passage): boolean {
  return mentions
    .slice(0, 3)
    .some(({ from }) =>
      within(terms, from - 3, from).some(
        (term) => term.meaning === 'nonOriginal' && words[term.from]!.clause === words[from]!.clause,
      ),
    );
}

const isSupplier = (brand: Brand) => brand.kind === 'supplier';
const ownerNamed = (brand: Brand) => (isSupplier(brand) ? brand.id : CAR_MAKER);

/** "Acme QX-10020": the maker has a code of its own for the part, so the wanted number is someone else's. */
const hasOwnCode = ({ brands, otherNumbers }: Passage, { id }: Brand) =>
  brands.some(({ meaning, to }) => meaning.id === id && within(otherNumbers, to, to + 1).length > 0);

/** From the fields "Бренд: …, артикул: …", which shops fill from a catalogue. */
const cataloguedOwner = ({ declared, catalogued }: Advert) =>
  declared && catalogued ? ownerNamed(declared.brand) : null;

function impliedOwner(advert: Advert): string | null {
  const { title, description, declared, place } = advert;
  // Packers build their codes on car makers' numbers, and only those are cited as the original's.
  if (advert.derivedCode !== null || place === 'reference') return CAR_MAKER;
  if (place === null || place === 'list') return null;

  const beside = [...brandsBeside(title), ...brandsBeside(description)];
  if (copiesNumber(title) || copiesNumber(description)) return beside.some(isSupplier) ? null : CAR_MAKER;

  const { maker, originality } = advert.fields;
  if (maker && holdsNumber(advert.fields)) {
    if (isSupplier(maker.brand))
      return hasOwnCode(title, maker.brand) || hasOwnCode(description, maker.brand) ? null : maker.brand.id;
    if (originality === 'original' && !beside.some(isSupplier)) return CAR_MAKER;
  }

  // An advert with a second number may be selling under that one.
  const alone = title.otherNumbers.length === 0;
  const supplier = beside.find(isSupplier);
  if (supplier && hasOwnCode(description, supplier)) return null;
  if (supplier && (advert.inTitle || (alone && description.otherNumbers.length === 0))) return supplier.id;
  if (!sellsUnderNumber(advert) || !alone) return null;
  const named = declared?.brand ?? title.brands.map(({ meaning }) => meaning).find(isSupplier);
  if (named) return ownerNamed(named);
  // Suppliers' titles name the car too, so that alone says nothing.
  return beside.length > 0 && advert.genuine !== null && !description.brands.some(({ meaning }) => isSupplier(meaning))
    ? CAR_MAKER
    : null;
}

/** These formats are one car maker's alone. Suppliers use the others too. */
const EXCLUSIVE_SHAPES: readonly PartNumber['shape'][] = ['mercedes', 'vag', 'landRover'];

function supplierOf(number: PartNumber, witnesses: readonly Witness[]): string | null {
  if (number.brand) return isSupplier(number.brand) ? number.brand.id : null;
  if (EXCLUSIVE_SHAPES.includes(number.shape)) return null;
  const passages = witnesses.flatMap(({ advert }) => [advert.title, advert.description]);
  if (passages.some((passage) => passage.mentions.some((mention) => isWrittenAsCarMakers(passage, mention))))
    return null;

  const owner = poll(
    witnesses,
    0.5,
    (advert) => cataloguedOwner(advert) ?? (number.shape ? null : impliedOwner(advert)),
  );
  if (!owner || owner.value === CAR_MAKER) return null;
  // Little-known packers often sell under the car maker's number, so one seller's word is not enough for them.
  const doubtful = number.shape !== undefined || !number.brands.get(owner.value);
  return doubtful && owner.sellers < 2 ? null : owner.value;
}

/** Sellers of lenses and cartridges put the number of the whole lamp or turbocharger in their titles. */
function partNamed({ parts, genuine, declared }: Advert): Part | null {
  return parts[0] === 'component' && parts.length > 1 && genuine === null && !declared ? null : (parts[0] ?? null);
}

/** The supplier that an advert sells, by its firmest statement. */
export function supplierSold({ fields, declared, title }: Advert): Brand | undefined {
  return [fields.maker?.brand, declared?.brand, ...title.brands.map(({ meaning }) => meaning)].find(
    (brand) => brand && isSupplier(brand),
  );
}

export function consensusOf(number: PartNumber, witnesses: readonly Witness[]): Consensus {
  const supplier = supplierOf(number, witnesses);
  const isRival = ({ advert }: Witness) => (supplierSold(advert)?.id ?? supplier) !== supplier;
  const underNumber = witnesses.filter(({ advert }) => sellsUnderNumber(advert));
  // An equivalent of a car maker's part is the same kind of part. Another supplier's same number is not.
  const rivals = supplier === null ? [] : underNumber.filter(isRival);
  const sellers =
    rivals.length > 0 ? underNumber.filter(({ advert }) => supplierSold(advert)?.id === supplier) : underNumber;
  return {
    supplier,
    rivalParts: new Set(rivals.flatMap(({ advert }) => advert.parts[0] ?? [])),
    part: poll(sellers, 0.6, partNamed),
    // A supplier's kit is titled with the number of the main part in it.
    kit: poll(sellers, 0.6, ({ features, declared, catalogued }) =>
      declared && isSupplier(declared.brand) && !catalogued ? null : features.has('kit'),
    ),
    side: poll(sellers, 0.7, (advert) => oneOf(advert, 'left', 'right')),
    end: poll(sellers, 0.7, (advert) => oneOf(advert, 'front', 'rear')),
  };
}
