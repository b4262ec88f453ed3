/** 1C's reports have no column of numbers: each stands in its good's name, as in "Фильтр MANN, арт. W712/94 (шт.)". */
import { brandKeyOf, isKnownBrand } from '@zamer/filter';

export interface NamedNumber {
  number: string;
  brand?: string;
}

const UNIT = /(?:,? ?\((?:шт|компл|комплект|к-т|кмп|упак|уп|пара|набор)\.?\)|, ?(?:шт|компл|к-т|упак|уп)\.?)[, ]*$/i;
const LABELLED =
  /(?<=^|[ ,;([])(?:артикул|арт|кат\.? ?(?:№|номер)|oem|p\/n)[.: ]{1,3}(?:№ ?)?(?<number>[\p{L}\d][^,;()[\]]*?)(?= [а-яё]{3}| ?[,;()[\]]|$)/giu;
/** Brands after these are not the good's own. */
const OTHER_GOOD = /(?:^|[ (])(?:аналог|вместо|замен\p{L}*|для)[ :]/iu;
const MEASURE = /^(?:\d+W-?\d+|\d+(?:[.,]\d+)?(?:V|W|A|Ah|mm|ml|L|kg)|DOT-?\d|G1\d\+*|R\d\d|(?:19|20)\d\d(?:-\d*)?)$/i;
/** "32650", "W 712/94" and "0 986 494 524", but not "Golf 1.6" or "H7 12V". */
const ONE_NUMBER = /^(?:[A-Z]{1,3} )?[\dA-Z][\dA-Z./-]*(?: \d{2,4})*$/;

export const withoutUnit = (name: string): string => name.replace(UNIT, '');

const isSupplier = (name: string) => /^[a-z]{2}\D*$/i.test(name) && isKnownBrand(name) && brandKeyOf(name) !== '';

/** The one supplier that a name mentions as the good's own. */
export function supplierIn(name: string): string | undefined {
  const [own = ''] = name.split(OTHER_GOOD);
  const brands = own.split(/[\s,()]+/).filter(isSupplier);
  return new Set(brands.map(brandKeyOf)).size === 1 ? brands[0] : undefined;
}

/** The number that follows "арт." or the like in a name, if only one does. */
export function labelledNumber(name: string): NamedNumber | undefined {
  const [match, second] = [...name.matchAll(LABELLED)].filter((each) => /\d.*\d/.test(each[1] ?? ''));
  if (!match || second || OTHER_GOOD.test(name.slice(Math.max(match.index - 10, 0), match.index))) return undefined;
  return { number: match[1] ?? '', brand: supplierIn(name) };
}

/** The number beside a brand in a name, as in "Опора двигателя Febi 32650 левая". */
export function numberBesideBrand(name: string): Required<NamedNumber> | undefined {
  const [own = ''] = name.split(OTHER_GOOD);
  const found = own.split(/[,;()]|\S*[а-яё]\S*/i).flatMap((run) => {
    const words = run.trim().split(' ');
    const cuts = [2, 1].map((at) => ({ brand: words.slice(0, at).join(' '), number: words.slice(at).join(' ') }));
    cuts.push({ brand: words.at(-1) ?? '', number: words.slice(0, -1).join(' ') });
    return cuts.find(isNumberOfBrand) ?? [];
  });
  return found.length === 1 ? found[0] : undefined;
}

function isNumberOfBrand({ brand, number }: Required<NamedNumber>): boolean {
  if (number.length < 4 || !ONE_NUMBER.test(number) || !/\d\d/.test(number)) return false;
  const words = number.split(' ');
  if (words.some((word) => MEASURE.test(word)) || (words.length > 1 && isKnownBrand(words[0] ?? ''))) return false;
  // After a car maker, anything short is a model.
  return (
    isSupplier(brand) || (/^(?=.*\d{3})\S{8,}$/.test(number) && /^\D{3,}$|^VW$|^GM$/.test(brand) && isKnownBrand(brand))
  );
}
