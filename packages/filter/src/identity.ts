import { message } from '@zamer/messages';

import { type Advert, isCalledGenuine, sellsUnderNumber, STOCK_CODE } from './advert.ts';
import type { Brand } from './brands.ts';
import { type Consensus, oneOf } from './consensus.ts';
import { isOfSameFormat, type PartNumber } from './part-number.ts';
import { within } from './passage.ts';
import { isAssortment } from './pieces.ts';
import type { Objection } from './reasons.ts';
import { isDenied, stanceOf } from './stance.ts';
import { quote } from './text.ts';

/** Sellers describe the part first and the shop afterwards. */
const OPENING_WORDS = 60;
/** It takes this many sellers to contradict an advert that has the number in its title. */
const FIRM_CONSENSUS = 3;

const SUPPLIERS_CODE = /^(?!WHT|PA[BDF])[A-Z]{2,4}-?\d{4}/i;

export const wholeTitle = ({ title }: Advert): string => quote(title, { from: 0, to: title.words.length });

/** The words with which the advert names the supplier that owns the number. */
export function namesOwner({ title, description, declared, fields }: Advert, supplier: string | null): string | null {
  if (supplier === null) return null;
  if (fields.maker?.brand.kind === 'supplier') return fields.maker.brand.id === supplier ? fields.maker.words : null;
  if (declared?.brand.kind === 'supplier') return declared.brand.id === supplier ? declared.evidence : null;
  for (const passage of [title, description]) {
    const named = passage.brands.find(({ meaning }) => meaning.kind === 'supplier');
    if (named) return named.meaning.id === supplier ? quote(passage, named) : null;
  }
  return null;
}

/** The advert says in one way or another that its part comes from the number's owner. */
export function vouches(advert: Advert, consensus: Consensus): boolean {
  if (consensus.supplier !== null) return namesOwner(advert, consensus.supplier) !== null;
  const { assurance, declared, fields } = advert;
  const namesCarMaker = [declared, fields.maker].some((named) => named?.brand.kind === 'carMaker');
  return isCalledGenuine(advert) || assurance !== null || namesCarMaker;
}

function objectToMakerFields(
  { fields }: Advert,
  { shape, brand: listed }: PartNumber,
  supplier: string | null,
): Objection | null {
  const { maker, number, originality } = fields;
  // A name that no list has, on a part marked genuine, may be that of a rare car maker.
  const mayBeCarMaker = maker?.brand.unknown && originality === 'original' && !shape && !listed && supplier === null;
  if (maker?.brand.kind === 'supplier' && maker.brand.id !== supplier && !mayBeCarMaker) {
    return { reason: 'other_brand', evidence: message('evidence.maker_field', { words: maker.words }) };
  }
  if (number?.match === 'derived') {
    return { reason: 'other_brand', evidence: message('evidence.number_field', { words: number.words }) };
  }
  // A supplier's own part is rightly marked as an equivalent of the car maker's.
  return originality === 'analog' && supplier === null
    ? { reason: 'non_original', evidence: message('evidence.analog_field') }
    : null;
}

export function objectToBrand(advert: Advert, number: PartNumber, supplier: string | null): Objection | null {
  const { title, description, declared, catalogued, derivedCode, place, genuine } = advert;
  const otherBrand = (evidence: string): Objection => ({ reason: 'other_brand', evidence });
  const isForeign = ({ kind, id }: Brand) => kind === 'supplier' && id !== supplier;
  const byFields = objectToMakerFields(advert, number, supplier);
  if (byFields) return byFields;
  if (derivedCode !== null) return otherBrand(derivedCode);
  if (declared && isForeign(declared.brand)) return otherBrand(declared.evidence);
  if (catalogued || namesOwner(advert, supplier) !== null) return null;

  const titled = title.brands.find(
    (found) => isForeign(found.meaning) && !isDenied(title, found) && !namesUnit(advert, found.to),
  );
  if (titled) return otherBrand(quote(title, titled));
  // A genuine part's description may well say who makes it for the car maker.
  if (declared || (genuine !== null && (advert.inTitle || place === 'field'))) return null;

  const listStart = description.terms.find(
    ({ meaning }) =>
      meaning === 'crossNumbers' || meaning === 'nonOriginalPlural' || (meaning === 'nonOriginal' && genuine !== null),
  )?.from;
  const foreign = within(description.brands, 0, Math.min(OPENING_WORDS, listStart ?? Infinity)).filter(({ meaning }) =>
    isForeign(meaning),
  );
  const sentenceOf = (at: number) => description.words[at]!.sentence;
  const described = foreign.find(
    (found) =>
      stanceOf(description, found) !== 'aside' &&
      !isDenied(description, found) &&
      // Several brands in a row are the shop's range.
      !foreign.some(
        (other) => other.meaning.id !== found.meaning.id && sentenceOf(other.from) === sentenceOf(found.from),
      ),
  );
  return described ? otherBrand(quote(description, described)) : null;
}

/** "ZF 8HP45" and "Aisin TF-80" are types of gearbox, whoever sells a part for them. */
const namesUnit = ({ title }: Advert, at: number) => /^(?:\dнр\d*\D?|\dнр|тf|тr|аw)$/.test(title.words[at]?.key ?? '');

/** The number that the advert's own field gives, where that is not the wanted one. */
function otherOwnNumber({ description, declared, place }: Advert): Objection | null {
  for (const label of description.terms) {
    const isOwn =
      label.meaning === 'numberAndMaker' || (label.meaning === 'ownNumber' && (declared || place !== 'text'));
    const own = isOwn ? within(description.otherNumbers, label.to, label.to + 1)[0] : undefined;
    if (!own || STOCK_CODE.test(quote(description, own)) || within(description.mentions, own.to, own.to + 1)[0])
      continue;
    return { reason: 'other_number', evidence: quote(description, { from: label.from, to: own.to }) };
  }
  return null;
}

/** The advert sells the wanted number's successor, and not an equivalent that "replaces" it. */
function isSuccessor(advert: Advert, number: PartNumber, consensus: Consensus): boolean {
  const { place, title, fields } = advert;
  if (place !== 'replacement') return false;
  const codes = [
    ...title.otherNumbers.map((span) => quote(title, span)),
    ...(fields.number ? [fields.number.words] : []),
  ];
  return vouches(advert, consensus) || codes.every((code) => isOfSameFormat(code, number));
}

/** The site's field outranks a number in the title or the text. */
export function objectToNumberField(advert: Advert, number: PartNumber, consensus: Consensus): Objection | null {
  const field = advert.fields.number;
  if (field?.match !== 'other' || isSuccessor(advert, number, consensus)) return null;
  return { reason: 'other_number', evidence: message('evidence.number_field', { words: field.words }) };
}

/** Whether the goods are the wanted part, by the numbers alone. */
export function objectToNumber(advert: Advert, number: PartNumber, consensus: Consensus): Objection | null {
  const { title, place, citation, declared } = advert;
  if (citation === null || isSuccessor(advert, number, consensus)) return null;
  if (advert.companion) return { reason: 'other_part', evidence: citation };
  const vouched = vouches(advert, consensus);
  const titled = title.otherNumbers.map((span) => quote(title, span));
  const soldAs = (code: string | undefined): Objection | null =>
    code ? { reason: 'other_number', evidence: code } : null;

  if (advert.inTitle) {
    // Car makers supersede their numbers, and a title may give the old and the new. A supplier's two numbers are two parts.
    if (consensus.supplier !== null) return declared && place !== 'field' ? otherOwnNumber(advert) : null;
    const lettered = number.shape === undefined || number.shape === 'landRover';
    return vouched || lettered ? null : soldAs(titled.find((code) => SUPPLIERS_CODE.test(code)));
  }
  if (place === 'field') return vouched ? null : soldAs(titled.find((code) => !STOCK_CODE.test(code)));
  const onlyListed = place === 'list' && !(consensus.supplier === null ? advert.genuine !== null : vouched);
  return (
    soldAs(titled[0]) ??
    otherOwnNumber(advert) ??
    (onlyListed ? { reason: 'cross_reference', evidence: citation } : null)
  );
}

/** "Стекло фары", where the other sellers offer the lamp. */
export function namesComponent({ parts }: Advert, { part }: Consensus): boolean {
  return parts[0] === 'component' && part !== null && part.value !== 'component' && parts.includes(part.value);
}

/** Whether the title describes what the other sellers of the number describe. */
export function objectToSubject(
  advert: Advert,
  pieces: number,
  number: PartNumber,
  consensus: Consensus,
): Objection | null {
  const { parts, features, place, catalogued } = advert;
  const claimsNumber = sellsUnderNumber(advert);
  const contradicts = <Value>(agreed: { value: Value; sellers: number } | null, value: Value | null | undefined) =>
    agreed !== null &&
    value !== null &&
    value !== undefined &&
    value !== agreed.value &&
    agreed.sellers >= (claimsNumber ? FIRM_CONSENSUS : 1);

  if (advert.catchAll && !claimsNumber && place !== null) return { reason: 'catch_all', evidence: wholeTitle(advert) };
  const isRivals =
    number.brand !== null &&
    parts[0] !== undefined &&
    parts[0] !== consensus.part?.value &&
    consensus.rivalParts.has(parts[0]);
  if (isRivals && !vouches(advert, consensus)) return { reason: 'other_part', evidence: wholeTitle(advert) };
  if (features.has('kit') && !features.has('boxed') && pieces === 1 && !catalogued) {
    const holdsPart = isAssortment(advert) && consensus.kit?.value !== true && consensus.part !== null;
    const listsContents =
      !claimsNumber && place !== null && consensus.kit === null && advert.description.otherNumbers.length > 0;
    if (holdsPart || listsContents || contradicts(consensus.kit, true))
      return { reason: 'kit', evidence: wholeTitle(advert) };
  }
  // With the number in the title, another noun is more often a loose name than another part. "Стекло фары" is not.
  const otherPart =
    !catalogued &&
    (namesComponent(advert, consensus)
      ? !(claimsNumber && vouches(advert, consensus))
      : !advert.inTitle && contradicts(consensus.part, parts[0]));
  const otherSide =
    contradicts(consensus.side, oneOf(advert, 'left', 'right')) ||
    contradicts(consensus.end, oneOf(advert, 'front', 'rear'));
  return otherPart || (otherSide && !claimsNumber) ? { reason: 'other_part', evidence: wholeTitle(advert) } : null;
}
