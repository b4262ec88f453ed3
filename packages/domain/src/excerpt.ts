/** One bounded line that Postgres and a terminal can hold: no control character, no half of a surrogate pair. */
export function excerpt(text: string, maxLength: number): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, maxLength)
    .replace(/\p{Cs}/gu, '');
}
