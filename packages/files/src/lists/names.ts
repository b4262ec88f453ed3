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

const isSupplier = (name: string) => /^[a-z]/i.test(name) && isKnownBrand(name) && brandKeyOf(name) !== '';

/** The number that follows "арт." or the like in a name, if only one does. */
export function labelledNumber(name: string): NamedNumber | undefined {
  const labelled = [...name.matchAll(LABELLED)].filter((match) => /\d.*\d/.test(match[1] ?? ''));
  const [match, second] = labelled;
  if (!match || second || OTHER_GOOD.test(name.slice(Math.max(match.index - 10, 0), match.index))) return undefined;
  const [own = ''] = name.slice(0, match.index).split(OTHER_GOOD);
  const brands = own.split(/[\s,()]+/).filter(isSupplier);
  const isOneBrand = new Set(brands.map(brandKeyOf)).size === 1;
  return { number: match[1] ?? '', ...(isOneBrand && { brand: brands[0] }) };
}

/** The number that follows a supplier's brand in a name, as in "Опора двигателя Febi 32650 левая". */
export function numberAfterBrand(name: string): NamedNumber | undefined {
  const [own = ''] = name.split(OTHER_GOOD);
  const found = own.split(/[,;()]|\S*[а-яё]\S*/i).flatMap((run): NamedNumber[] => {
    const words = run.trim().split(' ');
    const brandWords = [2, 1].find((count) => words.length > count && isSupplier(words.slice(0, count).join(' ')));
    const rest = words.slice(brandWords);
    const number = rest.join(' ');
    if (!brandWords || !ONE_NUMBER.test(number) || !/\d\d/.test(number) || number.length < 4) return [];
    const isOther = rest.some((word) => MEASURE.test(word)) || (rest.length > 1 && isKnownBrand(rest[0] ?? ''));
    return isOther ? [] : [{ number, brand: words.slice(0, brandWords).join(' ') }];
  });
  return found.length === 1 ? found[0] : undefined;
}
