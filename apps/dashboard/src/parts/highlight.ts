const escape = (text: string) =>
  text.replace(/[^\p{L}\p{N}\s]/gu, (mark) => `\\u{${mark.codePointAt(0)!.toString(16)}}`);

/** Splits a text so that every odd piece is the deciding words, or the part's number in any spacing. */
export function highlight(text: string, decidingWords: string | null, number: string): string[] {
  const words = decidingWords?.replaceAll('…', ' ').trim();
  const patterns = [words && escape(words).replace(/\s+/g, '\\s+'), Array.from(number, escape).join('[\\s.\\-]?')];
  return text.split(new RegExp(`(${patterns.filter(Boolean).join('|')})`, 'iu'));
}
