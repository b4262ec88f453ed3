import { type Message, message } from '@zamer/messages';

import { type Advert, isFromCatalogue } from './advert.ts';
import { doubtCondition } from './condition.ts';
import type { Consensus } from './consensus.ts';
import { namesComponent, namesOwner, wholeTitle } from './identity.ts';
import { Lexicon } from './lexicon.ts';
import type { PartNumber } from './part-number.ts';
import { type Passage, within } from './passage.ts';
import { quote } from './text.ts';
import { PARTS_BRANDS } from './vocabulary/brands.ts';

/** What a listing says for its part being the number owner's. A `hint` needs its price as a second witness. */
export interface MakerClaim {
  strength: 'plain' | 'hint';
  grounds: Message;
}

const plain = (grounds: Message): MakerClaim => ({ strength: 'plain', grounds });
const hint = (grounds: Message): MakerClaim => ({ strength: 'hint', grounds });

/** No car is called by these, so in a title they can only name the maker of the part. */
const partsBrands = Lexicon.of({ brand: PARTS_BRANDS });

/** A catalogue writes "Насос 7Q5412877 Skoda" or "Skoda 7Q5412877 насос". In "Насос Skoda 7Q5412877" the make is the car's. */
function makerInTitle(title: Passage): string | null {
  for (const mention of title.mentions.slice(0, 3)) {
    const maker = within(title.brands, mention.from - 3, mention.to + 1).find(
      ({ from, to, meaning }) =>
        meaning.kind === 'carMaker' && (from === mention.to || (from === 0 && to === mention.from)),
    );
    if (maker) return quote(title, { from: Math.min(maker.from, mention.from), to: Math.max(maker.to, mention.to) });
  }
  const [brand] = title.mentions.length > 0 ? partsBrands.find(title) : [];
  return brand ? quote(title, brand) : null;
}

function claimToBeGenuine({ fields, genuine }: Advert): Message | null {
  if (fields.originality !== 'original')
    return genuine === null ? null : message('grounds.genuine', { words: genuine });
  const words = fields.number?.words;
  return words ? message('grounds.field_and_number', { words }) : message('grounds.field');
}

const assuranceOf = ({ assurance }: Advert) =>
  assurance === null ? null : message('grounds.assurance', { words: assurance });

export function claimOf(advert: Advert, consensus: Consensus): MakerClaim | null {
  const { fields, declared, title } = advert;
  if (consensus.supplier !== null) {
    const words = namesOwner(advert, consensus.supplier);
    if (words !== null) return plain(message('grounds.maker', { words }));
    // Under a supplier's number, "оригинал" may mean the car maker's part that it replaces.
    const claim = claimToBeGenuine(advert) ?? assuranceOf(advert);
    return claim && hint(claim);
  }
  const claim = claimToBeGenuine(advert);
  if (claim) return plain(claim);
  if (declared) {
    // Breakers and sellers of copies also write "Производитель: Toyota", but not as a catalogue's line.
    const grounds = message('grounds.maker', { words: declared.evidence });
    return isFromCatalogue(advert) ? plain(grounds) : hint(grounds);
  }
  if (fields.maker) return hint(message('evidence.maker_field', { words: fields.maker.words }));
  const words = makerInTitle(title);
  const grounds = words === null ? assuranceOf(advert) : message('grounds.maker', { words });
  return grounds && hint(grounds);
}

function doubtNumber({ place, citation, fields, inTitle, title, catalogued }: Advert): Message | null {
  if (place === null) return message('doubt.no_number');
  if (place === 'list') return message('doubt.listed', { words: citation ?? '' });
  if (place === 'replacement' || fields.number?.match === 'other') {
    return message('doubt.replacement', { words: citation ?? '' });
  }
  const [titled] = title.otherNumbers;
  if (fields.number?.match === 'among_others' && (titled || !inTitle)) {
    return message('doubt.several_numbers', { words: fields.number.words });
  }
  return titled && !inTitle && !catalogued ? message('doubt.several_numbers', { words: quote(title, titled) }) : null;
}

function doubtMaker(
  { fields, declared }: Advert,
  { brand: listed }: PartNumber,
  { supplier }: Consensus,
): Message | null {
  const named = fields.maker ?? (declared && { brand: declared.brand, words: declared.evidence });
  if (!named || supplier !== null) return null;
  // Car makers share parts and numbers, and an unknown name may be a car maker's, so neither is enough to reject.
  const isOwner = named.brand.kind === 'carMaker' && (listed === null || listed.id === named.brand.id);
  return isOwner ? null : message('doubt.maker', { words: named.words });
}

function doubtSubject(advert: Advert, pieces: number, consensus: Consensus): Message | null {
  const { features, catalogued, catchAll } = advert;
  const { kit } = consensus;
  if (catalogued) return null;
  const words = () => ({ words: wholeTitle(advert) });
  if (catchAll) return message('doubt.catch_all', words());
  if (namesComponent(advert, consensus)) return message('doubt.component', words());
  const isKit = features.has('kit') && !features.has('boxed') && pieces === 1;
  return isKit && !(kit?.value && kit.sellers > 1) ? message('doubt.kit', words()) : null;
}

/** What in a kept listing's words and fields speaks against it, though not enough to reject it. */
export function doubtAdvert(advert: Advert, pieces: number, number: PartNumber, consensus: Consensus): Message | null {
  return (
    doubtNumber(advert) ??
    doubtMaker(advert, number, consensus) ??
    doubtSubject(advert, pieces, consensus) ??
    doubtCondition(advert, consensus.supplier !== null)
  );
}
