import { entriesOf, exactPhrase, Lexicon, type Phrase } from './lexicon.ts';
import { keyOf, readText, type Text } from './text.ts';
import { CAR_MAKERS, CHINESE_CAR_MAKERS, NOT_BRANDS, SUPPLIERS } from './vocabulary/brands.ts';

export interface Brand {
  /** The same for all of a brand's names. */
  id: string;
  kind: 'carMaker' | 'supplier';
  chinese?: boolean;
  /** No list has the name. It is taken for a supplier's, as most such names are. */
  unknown?: boolean;
}

const supplierNamed = (name: string): Brand => ({ id: keyOf(name), kind: 'supplier' });

const notBrands = new Set(entriesOf(NOT_BRANDS).map(keyOf));

/** Null for the countries and stand-ins that people write where a brand is asked for. */
export function unknownBrand(name: string): Brand | null {
  const brand = { ...supplierNamed(name), unknown: true };
  return brand.id === '' || notBrands.has(brand.id) ? null : brand;
}

/** The brand in a field or a cell that holds nothing else. A supplier prevails, as in "Febi для Audi". */
export function brandNamed(text: Text, brands: Lexicon<Brand>): Brand | null {
  const known = brands.find(text).map(({ meaning }) => meaning);
  return known.find(({ kind }) => kind === 'supplier') ?? known[0] ?? unknownBrand(text.source);
}

function entries(list: string, traits: Omit<Brand, 'id'>): [Phrase, Brand][] {
  return entriesOf(list).flatMap((entry) => {
    const names = entry.split('=');
    const brand = { ...traits, id: keyOf(names[0]!) };
    // "LandRover" is as common as "Land Rover".
    return names.flatMap((name) => [name, keyOf(name)]).map((name): [Phrase, Brand] => [exactPhrase(name), brand]);
  });
}

const BUILT_IN = [
  ...entries(CAR_MAKERS, { kind: 'carMaker' }),
  ...entries(CHINESE_CAR_MAKERS, { kind: 'carMaker', chinese: true }),
  ...entries(SUPPLIERS, { kind: 'supplier' }),
];

const builtIn = new Lexicon(BUILT_IN);

export function brandLexicon(moreSuppliers: readonly string[], base = builtIn): Lexicon<Brand> {
  return new Lexicon(
    moreSuppliers.map((name) => [exactPhrase(name), supplierNamed(name)] as const),
    base,
  );
}

/**
 * What a list's brand adds to a part's identity. A supplier's numbers are its own, so NRF 32650 is not Febi 32650. A car
 * maker adds nothing, however it is spelt, and gives ''.
 */
export function brandKeyOf(brand: string): string {
  const [known] = builtIn.find(readText(brand));
  if (!known) return keyOf(brand);
  return known.meaning.kind === 'carMaker' ? '' : known.meaning.id;
}

/** Whether the whole of a text is the name of a car maker or a supplier. */
export function isKnownBrand(name: string): boolean {
  const text = readText(name);
  const [known] = builtIn.find(text);
  return known?.from === 0 && known.to === text.words.length;
}

/** The group of companies that a car maker belongs to, by one name. Null for any other brand. */
export function carMakerOf(brand: string): string | null {
  const [known] = builtIn.find(readText(brand));
  return known?.meaning.kind === 'carMaker' ? known.meaning.id : null;
}
