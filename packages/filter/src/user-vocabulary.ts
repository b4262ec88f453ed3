import { InputError, type UserVocabulary } from '@zamer/domain';
import { type Message, message } from '@zamer/messages';

import { namesSeller } from './sellers.ts';
import { wordsOf } from './text.ts';

const MAX_CHARACTERS = 1_000_000;
const MAX_ENTRIES = 10_000;
const MAX_ENTRY_LENGTH = 200;
/** A link copied from the browser carries long tracking parameters. */
const MAX_LINK_LENGTH = 2000;

const HEADINGS: [keyof UserVocabulary, RegExp][] = [
  ['words', /^(?:(?:stop[ _-]?)?words?|(?:стоп[ -]?)?слов[ао])$/i],
  ['brands', /^(?:brands?|бренды?|производител[иь])$/i],
  ['sellers', /^(?:(?:blocked )?sellers?|продавцы|продавец)$/i],
];

const sectionNamed = (name: string) => HEADINGS.find(([, pattern]) => pattern.test(name.trim()))?.[0];

const faultAt = (line: number, fault: Message) =>
  new InputError(message('vocabulary.bad_line', { line: String(line), fault }));

/** Reads entries, one a line, under `[words]`, `[brands]` and `[sellers]`. Those above any heading are words. */
export function parseVocabulary(text: string): UserVocabulary {
  if (text.length > MAX_CHARACTERS) {
    throw new InputError(message('vocabulary.too_long', { limit: MAX_CHARACTERS }));
  }
  const found = { words: new Set<string>(), brands: new Set<string>(), sellers: new Set<string>() };
  let section: keyof UserVocabulary = 'words';
  for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
    const line = index + 1;
    if (raw.includes('\0') || raw.includes('\ufffd')) throw faultAt(line, message('vocabulary.unreadable'));
    let content = raw.replace(/(?:^|\s)#(?:\s.*|$)|^\s*#.*/, '');
    // A spreadsheet pads each row with its empty columns, and may quote a heading.
    content = content
      .replace(/(?<![\s;,])[\s;,]+$/, '')
      .trim()
      .replace(/^"(\[.*\])"$/, '$1');

    const heading = /^\[([^\]]*)\]$|^([^:]*):(.*)$/.exec(content);
    const named = heading && sectionNamed(heading[1] ?? heading[2]!);
    if (named) {
      section = named;
      content = heading[3] ?? '';
    } else if (heading && !heading[3]) {
      throw faultAt(line, message('vocabulary.unknown_heading', { heading: content.slice(0, 40) }));
    }

    // A shop's name may hold a comma.
    for (const piece of section === 'sellers' ? [content] : content.split(/[,;\t]/)) {
      const entry = piece
        .trim()
        .replace(/^[-*•]\s+/, '')
        .replace(/^["'«](.*)["'»]$/, '$1');
      if (entry === '') continue;
      const limit = section === 'sellers' ? MAX_LINK_LENGTH : MAX_ENTRY_LENGTH;
      if (entry.length > limit) {
        throw faultAt(line, message('vocabulary.long_entry', { limit }));
      }
      if (section !== 'sellers' && wordsOf(entry).length === 0) {
        throw faultAt(line, message('vocabulary.no_letters', { entry }));
      }
      found[section].add(entry);
      if (found[section].size > MAX_ENTRIES)
        throw faultAt(line, message('vocabulary.too_many', { limit: MAX_ENTRIES, section }));
    }
  }
  return { words: [...found.words], brands: [...found.brands], sellers: [...found.sellers] };
}

/** Entries that can never match, such as the link to an advert. They do no harm, so they do not stop a run. */
export function vocabularyWarnings({ sellers }: UserVocabulary): Message[] {
  return sellers.filter((entry) => !namesSeller(entry)).map((entry) => message('vocabulary.not_a_seller', { entry }));
}
