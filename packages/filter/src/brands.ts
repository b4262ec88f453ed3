import { entriesOf, exactPhrase, Lexicon, type Phrase } from './lexicon.ts';
import { keyOf, readText } from './text.ts';
import { CAR_MAKERS, CHINESE_CAR_MAKERS, SUPPLIERS } from './vocabulary/brands.ts';

export interface Brand {
  /** The same for all of a brand's names. */
  id: string;
  kind: 'carMaker' | 'supplier';
  chinese?: boolean;
}

export const supplierNamed = (name: string): Brand => ({ id: keyOf(name), kind: 'supplier' });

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

export function brandLexicon(moreSuppliers: readonly string[]): Lexicon<Brand> {
  return new Lexicon([...BUILT_IN, ...moreSuppliers.map((name) => [exactPhrase(name), supplierNamed(name)] as const)]);
}

let builtIn: Lexicon<Brand> | undefined;

/**
 * What a list's brand adds to a part's identity. A supplier's numbers are its own, so NRF 32650 is not Febi 32650. A car
 * maker adds nothing, however it is spelt, and gives ''.
 */
export function brandKeyOf(brand: string): string {
  const [known] = (builtIn ??= brandLexicon([])).find(readText(brand));
  if (!known) return keyOf(brand);
  return known.meaning.kind === 'carMaker' ? '' : known.meaning.id;
}
