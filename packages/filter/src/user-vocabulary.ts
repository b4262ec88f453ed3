import { InputError, type UserVocabulary } from '@zamer/domain';
import { wordsOf } from './text.ts';

const MAX_CHARACTERS = 1_000_000;
const MAX_ENTRIES = 10_000;
const MAX_ENTRY_LENGTH = 200;

const HEADINGS: [keyof UserVocabulary, RegExp][] = [
  ['words', /^(?:(?:stop[ _-]?)?words?|(?:стоп[ -]?)?слов[ао])$/i],
  ['brands', /^(?:brands?|бренды?|производител[иь])$/i],
  ['sellers', /^(?:(?:blocked )?sellers?|продавцы|продавец)$/i],
];

const sectionNamed = (name: string) => HEADINGS.find(([, pattern]) => pattern.test(name.trim()))?.[0];

const faultAt = (line: number, fault: string) => new InputError(`Vocabulary file, line ${line}: ${fault}`);

/** Reads entries, one a line, under `[words]`, `[brands]` and `[sellers]`. Those above any heading are words. */
export function parseVocabulary(text: string): UserVocabulary {
  if (text.length > MAX_CHARACTERS) {
    throw new InputError(`The vocabulary file is over ${MAX_CHARACTERS} characters. Check that it is the right file.`);
  }
  const found = { words: new Set<string>(), brands: new Set<string>(), sellers: new Set<string>() };
  let section: keyof UserVocabulary = 'words';
  for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
    const line = index + 1;
    if (raw.includes('\0') || raw.includes('\ufffd')) throw faultAt(line, 'unreadable text. Save the file as UTF-8.');
    let content = raw.replace(/(?:^|\s)#(?:\s.*|$)|^\s*#.*/, '').trim();

    const heading = /^\[([^\]]*)\]$|^([^:]*):(.*)$/.exec(content);
    const named = heading && sectionNamed(heading[1] ?? heading[2]!);
    if (named) {
      section = named;
      content = heading[3] ?? '';
    } else if (heading && !heading[3]) {
      throw faultAt(line, `unknown heading "${content.slice(0, 40)}". Use [words], [brands] or [sellers].`);
    }

    // A shop's name may hold a comma.
    for (const piece of section === 'sellers' ? [content] : content.split(/[,;\t]/)) {
      const entry = piece
        .trim()
        .replace(/^[-*•]\s+/, '')
        .replace(/^["'«](.*)["'»]$/, '$1');
      if (entry === '') continue;
      if (entry.length > MAX_ENTRY_LENGTH) {
        throw faultAt(line, `an entry is over ${MAX_ENTRY_LENGTH} characters. Put one on each line.`);
      }
      if (section !== 'sellers' && wordsOf(entry).length === 0) {
        throw faultAt(line, `"${entry}" has no Russian or Latin letter and no digit, so it cannot match. Remove it.`);
      }
      found[section].add(entry);
      if (found[section].size > MAX_ENTRIES) throw faultAt(line, `over ${MAX_ENTRIES} ${section}. Shorten the list.`);
    }
  }
  return { words: [...found.words], brands: [...found.brands], sellers: [...found.sellers] };
}
