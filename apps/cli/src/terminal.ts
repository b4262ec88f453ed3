import { clearLine, cursorTo } from 'node:readline';

import type { Hold, Log } from '@zamer/domain';
import Table from 'cli-table3';

/** Sellers' and users' text must not be able to move the cursor or retitle the window. */
export const plain = (text: string) => text.replace(/[^\P{Cc}\n]/gu, ' ');

/** Results go to stdout. */
export function print(text: string): void {
  process.stdout.write(`${plain(text)}\n`);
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

/** Progress and advice go to stderr. */
export function say(text: string): void {
  if (lineIsLive) drawLine('');
  process.stderr.write(`${plain(text)}\n`);
}

export const figure = (value: number) => value.toLocaleString('en-GB');

export const count = (n: number, one: string, many = `${one}s`) => `${figure(n)} ${n === 1 ? one : many}`;

/** Local time, as 2026-12-25 14:05:09. */
export const clock = (time: string | Date | null) => (time === null ? '' : new Date(time).toLocaleString('sv-SE'));

export function holdText({ message, nextTryAt }: Hold): string {
  if (nextTryAt === null) return message;
  return `${message}; next try ${new Date(nextTryAt) > new Date() ? `at ${clock(nextTryAt).slice(11)}` : 'now'}`;
}

const BORDERS = ['top', 'top-mid', 'top-left', 'top-right', 'bottom', 'bottom-mid', 'bottom-left', 'bottom-right'];
const RULES = ['left', 'left-mid', 'mid', 'mid-mid', 'right', 'right-mid'];

type Cell = string | number | null;

/** Numbers stand to the right, and an unknown one is a dash. */
export function table(head: string[], rows: Cell[][]): string {
  const layout = new Table({
    head,
    chars: { ...Object.fromEntries([...BORDERS, ...RULES].map((name) => [name, ''])), middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
    colAligns: head.map((_, index) => (rows.some((row) => typeof row[index] === 'string') ? 'left' : 'right')),
  });
  for (const row of rows)
    layout.push(row.map((cell) => (typeof cell === 'number' ? figure(cell) : plain(cell ?? '–'))));
  return layout.toString().replace(/ +$/gm, '');
}

/** For library code that reports through a logger, when a person is reading. */
export const TERMINAL_LOG: Log = { debug() {}, info() {}, warn: (_fields, message) => say(message) };
