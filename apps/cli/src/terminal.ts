import { clearLine, cursorTo } from 'node:readline';

import type { Hold, Log } from '@zamer/domain';
import { type Code, type Language, LOCALES, message, type PlainCode, render, type Text } from '@zamer/messages';

let language: Language = 'en';

/** A command speaks one language from start to end. */
export function speak(lang: Language): void {
  language = lang;
}

export const spoken = (): Language => language;

export const words = (text: Text): string => render(text, language);

/** Sellers' and users' text must not be able to move the cursor or retitle the window. */
export const plain = (text: string) => text.replace(/[^\P{Cc}\n]/gu, ' ');

/** Results go to stdout. */
export function print(text: Text): void {
  process.stdout.write(`${plain(words(text))}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

let lineIsLive = false;

/** Draws over the last line of a terminal. The next `say` replaces it. */
export function drawLine(text: string): void {
  cursorTo(process.stderr, 0);
  process.stderr.write(plain(text).slice(0, (process.stderr.columns || 80) - 1));
  clearLine(process.stderr, 1);
  lineIsLive = text !== '';
}

export function endLine(): void {
  if (lineIsLive) drawLine('');
}

/** Progress and advice go to stderr. */
export function say(text: Text): void {
  endLine();
  process.stderr.write(`${plain(words(text))}\n`);
}

export const figure = (value: number) => value.toLocaleString(LOCALES[language]);

export const count = (n: number, one: string, many = `${one}s`) => `${figure(n)} ${n === 1 ? one : many}`;

/** Local time, as 2026-12-25 14:05:09. */
export const clock = (time: string | Date | null) => (time === null ? '' : new Date(time).toLocaleString('sv-SE'));

export function holdText({ text: hold, nextTryAt }: Hold): Text {
  if (nextTryAt === null) return hold;
  if (new Date(nextTryAt) <= new Date()) return message('hold.next_try_now', { hold });
  const today = clock(new Date()).slice(0, 11);
  return message('hold.next_try_at', { hold, time: clock(nextTryAt).replace(today, '') });
}

type WithoutPrefix<Name> = Name extends `header.${infer Rest}` ? Rest : never;

export type Header = WithoutPrefix<Code>;

export const headers = (...names: Header[]) => names.map((name) => words(message(`header.${name}`)));

export const labels = (...codes: PlainCode[]) => codes.map((code) => words({ code }));

type Cell = string | number | null;

/** Numbers stand to the right, and an unknown one is a dash. */
export function table(head: string[], rows: Cell[][]): string {
  const text = (cell: Cell) => (typeof cell === 'number' ? figure(cell) : (cell ?? '–').replace(/\s/g, ' '));
  const lines = [head, ...rows].map((row) => row.map(text));
  const pads = head.map((_, column) => {
    const width = lines.reduce((widest, line) => Math.max(widest, line[column]?.length ?? 0), 0);
    const isText = rows.some((row) => typeof row[column] === 'string');
    return (cell = '') => (isText ? cell.padEnd(width) : cell.padStart(width));
  });
  return lines
    .map((line) =>
      pads
        .map((pad, column) => pad(line[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** For library code that reports through a logger, when a person is reading. */
export const TERMINAL_LOG: Log = {
  debug() {},
  info() {},
  warn: ({ text }: { text?: Text }, english) => say(text ?? english),
};
