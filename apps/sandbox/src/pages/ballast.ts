import { constants, deflateRawSync } from 'node:zlib';
import { Dice } from '../market/dice.ts';
import { escapeHtml } from './text.ts';

/** A large piece that every heavy page shares, made and compressed once. */
export interface Ballast {
  text: string;
  bytes: Buffer;
  deflated: Buffer;
}

/** The ways in which the site writes JSON into a script. Each can be applied piece by piece. */
const ENCODINGS = {
  plain: (json: string): string => json,
  entities: escapeHtml,
  percent: (json: string): string => encodeURIComponent(json),
  quoted: (json: string): string => JSON.stringify(json).slice(1, -1),
};
export type Encoding = keyof typeof ENCODINGS;

const WORDS = [
  'каталог',
  'доставка',
  'запчасти',
  'фильтр',
  'продавец',
  'регион',
  'подбор',
  'гарантия',
  'шины',
  'услуги',
];

function menu(entries: number): string {
  const dice = new Dice('menu', entries);
  const classes = Array.from(
    { length: 60 },
    () => `styles-module-root-${dice.hex(5)} styles-module-size-${dice.hex(5)}`,
  );
  const entry = (): string =>
    `<li class="${dice.pick(classes)}"><div class="${dice.pick(classes)}"><a class="${dice.pick(classes)}" href="/rubric/${dice.hex(16)}">` +
    `<span class="${dice.pick(classes)}">${dice.pick(WORDS)} ${dice.pick(WORDS)}</span></a></div></li>`;
  return `<nav><ul>${Array.from({ length: entries }, entry).join('')}</ul></nav>`;
}

function experiments(entries: number): string {
  const dice = new Dice('experiments', entries);
  return JSON.stringify(
    Array.from({ length: entries }, () => ({
      key: dice.hex(64),
      title: `${dice.pick(WORDS)} ${dice.pick(WORDS)} ${dice.pick(WORDS)}`,
      analyticParams: { ab: `${dice.integer(1000, 29_999)}:${dice.integer(1, 9)}`, defaultEvent: dice.chance(0.5) },
      group: dice.pick(['control', 'test', 'holdout']),
      presentation: { layout: 'default', visibility: 'visible', alignment: 'start', children: [], isExpandable: false },
    })),
  );
}

const RECIPES = {
  menu: () => menu(250),
  filters: () => menu(350),
  catalogState: () => experiments(4800),
  cardState: () => experiments(900),
};
export type BallastName = keyof typeof RECIPES;

const made = new Map<string, Ballast>();

export function ballast(name: BallastName, encoding: Encoding = 'plain'): Ballast {
  const key = `${name} ${encoding}`;
  let piece = made.get(key);
  if (!piece) {
    const text = ENCODINGS[encoding](RECIPES[name]());
    const bytes = Buffer.from(text);
    piece = { text, bytes, deflated: deflateRawSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH }) };
    made.set(key, piece);
  }
  return piece;
}

/** An encoded JSON object. Ballast goes inside it, so that a parser has to wade through it as on a real page. */
export function encodedState(json: string, encoding: Encoding, padding?: BallastName): (string | Ballast)[] {
  const encode = ENCODINGS[encoding];
  if (!padding) return [encode(json)];
  return [encode('{"abCentral":'), ballast(padding, encoding), encode(`,${json.slice(1)}`)];
}
