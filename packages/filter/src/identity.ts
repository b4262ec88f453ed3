import type { Advert } from './advert.ts';
import type { Brand } from './brands.ts';
import { type Consensus, oneOf } from './consensus.ts';
import type { PartNumber } from './part-number.ts';
import { within } from './passage.ts';
import type { Objection } from './reasons.ts';
import { isDenied, stanceOf } from './stance.ts';
import { quote } from './text.ts';

/** Sellers describe the part first and the shop afterwards. */
const OPENING_WORDS = 60;
/** It takes this many sellers to contradict an advert that has the number in its title. */
const FIRM_CONSENSUS = 3;

/** A shop's own "Артикул: 528956". */
const STOCK_CODE = /^\d{5,7}$/;
const SUPPLIERS_CODE = /^(?!WHT|PA[BDF])[A-Z]{2,4}-?\d{4}/i;

const wholeTitle = ({ title }: Advert) => quote(title, { from: 0, to: title.words.length });

/** The advert names the supplier that owns the number. */
export function namesOwner({ title, description, declared }: Advert, { supplier }: Consensus): boolean {
  if (supplier === null) return false;
  if (declared?.brand.kind === 'supplier') return declared.brand.id === supplier;
  const named = [...title.brands, ...description.brands].find(({ meaning }) => meaning.kind === 'supplier');
  return named?.meaning.id === supplier;
}

/** The advert says in one way or another that its part comes from the number's owner. */
export function vouches(advert: Advert, consensus: Consensus): boolean {
  if (consensus.supplier !== null) return namesOwner(advert, consensus);
  return advert.genuine || advert.declared?.brand.kind === 'carMaker';
}

export function objectToBrand(advert: Advert, consensus: Consensus): Objection | null {
  const { title, description, declared, catalogued, derivedCode, place } = advert;
  const otherBrand = (evidence: string): Objection => ({ reason: 'other_brand', evidence });
  const isForeign = ({ kind, id }: Brand) => kind === 'supplier' && id !== consensus.supplier;
  if (derivedCode !== null) return otherBrand(derivedCode);
  if (declared && isForeign(declared.brand)) return otherBrand(declared.evidence);
  if (catalogued || namesOwner(advert, consensus)) return null;

  const titled = title.brands.find(
    (found) => isForeign(found.meaning) && !isDenied(title, found) && !namesUnit(advert, found.to),
  );
  if (titled) return otherBrand(quote(title, titled));
  // A genuine part's description may well say who makes it for the car maker.
  if (declared || (advert.genuine && (advert.inTitle || place === 'field'))) return null;

  const listStart = description.terms.find(
    ({ meaning }) => meaning === 'crossNumbers' || meaning === 'nonOriginalPlural',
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

/** Whether the goods are the wanted part, by the numbers alone. */
export function objectToNumber(advert: Advert, number: PartNumber, consensus: Consensus): Objection | null {
  const { title, place, citation, declared } = advert;
  if (citation === null) return null;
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
  const onlyListed = place === 'list' && !(consensus.supplier === null ? advert.genuine : vouched);
  return (
    soldAs(titled[0]) ??
    otherOwnNumber(advert) ??
    (onlyListed ? { reason: 'cross_reference', evidence: citation } : null)
  );
}

/** Whether the title describes what the other sellers of the number describe. */
export function objectToSubject(advert: Advert, pieces: number, consensus: Consensus): Objection | null {
  const { parts, features, place, catalogued } = advert;
  const claimsNumber = advert.inTitle || place === 'field';
  const contradicts = <Value>(agreed: { value: Value; sellers: number } | null, value: Value | null | undefined) =>
    agreed !== null &&
    value !== null &&
    value !== undefined &&
    value !== agreed.value &&
    agreed.sellers >= (claimsNumber ? FIRM_CONSENSUS : 1);

  if (features.has('kit') && !features.has('boxed') && pieces === 1 && !catalogued) {
    const unsupported =
      !claimsNumber &&
      consensus.kit === null &&
      place !== null &&
      (place === 'list' || advert.description.otherNumbers.length > 0);
    if (unsupported || contradicts(consensus.kit, true)) return { reason: 'kit', evidence: wholeTitle(advert) };
  }
  // With the number in the title, another noun is more often a loose name than another part. "Стекло фары" is not.
  const whole = consensus.part?.value;
  const isPiece = parts[0] === 'component' && whole !== undefined && whole !== 'component' && parts.includes(whole);
  const otherPart =
    !catalogued &&
    ((isPiece && !advert.genuine) || (contradicts(consensus.part, parts[0]) && (isPiece || !advert.inTitle)));
  const otherSide =
    contradicts(consensus.side, oneOf(advert, 'left', 'right')) ||
    contradicts(consensus.end, oneOf(advert, 'front', 'rear'));
  return otherPart || (otherSide && !claimsNumber) ? { reason: 'other_part', evidence: wholeTitle(advert) } : null;
}
