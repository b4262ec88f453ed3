import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

import { LAYOUTS } from '@zamer/sandbox';

import { SYSTEMS } from './systems.ts';

const NAMES = SYSTEMS.map(({ name }) => name);

export const USAGE = `Usage: scripts/bench [--requests | --watch | --soak | --scale-out | --scale | --large] [options]

Compares Zamer's cost of a page with other crawlers', on a made-up marketplace on this machine.

  --requests       instead, count the requests of --cards cheapest
  --watch          instead, simulate 60 days of watching 3,000 parts, beside schedules and rotation
  --soak           instead, follow one browser worker's memory over 2,000 pages
  --scale-out      instead, compare four sets of workers with one, and check their requests
  --scale          instead, run 3,000, 30,000 and 300,000 articulums without a browser
  --large          instead, time the dashboard and the reports on a million listings, beside a run
  --sizes A,B      other sizes for --scale
  --light          for --scale, three listings a number at every size, and not twenty up to 30,000
  --quick          fewer pages, and not the slowest system
  --json           print only JSON
  --runs N         runs of each system, taken in turn, to give the median of (default: 3)
  --pages N        pages to measure; for --scale-out, about as many in all
  --concurrency N  pages in flight (default: 2; for --soak, 10)
  --layout NAME    the sandbox's markup (default: mixed)
  --only A,B       some of ${NAMES.join(', ')}
  --profile DIR    leave a V8 profile of each Node process there, which adds to its CPU`;

const OTHER_MODES = ['requests', 'watch', 'soak', 'scale-out', 'scale', 'large'] as const;
export type Mode = 'compare' | (typeof OTHER_MODES)[number];

const USUAL = { pages: 200, quickPages: 32, concurrency: 2 };
const DEFAULTS: Partial<Record<Mode, typeof USUAL>> = {
  soak: { pages: 2000, quickPages: 400, concurrency: 10 },
  'scale-out': { pages: 400, quickPages: 160, concurrency: 1 },
};

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${flag} takes a whole number from ${least} to ${most}, not "${text}".`);
}

function oneOf<Choice extends string>(flag: string, text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((each) => each === text);
  if (choice === undefined) throw new Error(`--${flag} takes ${choices.join(', ')}, not "${text}".`);
  return choice;
}

function typed<Type extends 'boolean' | 'string', const Name extends string>(type: Type, names: readonly Name[]) {
  return Object.fromEntries(names.map((name) => [name, { type }])) as Record<Name, { type: Type }>;
}

export function parseOptions(args: string[]) {
  const { values } = parseArgs({
    args,
    options: {
      ...typed('boolean', [...OTHER_MODES, 'quick', 'light', 'json']),
      ...typed('string', ['runs', 'pages', 'sizes', 'concurrency', 'layout', 'only', 'profile']),
      help: { type: 'boolean', short: 'h' },
    },
  });
  const [chosen, other] = OTHER_MODES.filter((name) => values[name]);
  if (other) throw new Error(`--${chosen} does not go with --${other}. Give only one of them.`);
  for (const flag of ['only', 'runs'] as const) {
    if (chosen && values[flag]) throw new Error(`--${flag} does not go with --${chosen}.`);
  }
  if (chosen === 'scale-out' && values.concurrency)
    throw new Error('--scale-out always has one job in flight a process.');

  const mode: Mode = chosen ?? 'compare';
  const { pages, quickPages, concurrency } = DEFAULTS[mode] ?? USUAL;
  const { help = false, quick = false, light = false, json = false } = values;
  const usual = SYSTEMS.filter(({ slow }) => !(slow && quick)).map(({ name }) => name);
  return {
    mode: mode as Mode,
    help,
    quick,
    light,
    json,
    runs: wholeNumber('runs', values.runs ?? '3', 1, 25),
    pages: wholeNumber('pages', values.pages ?? String(quick ? quickPages : pages), 8, 20_000),
    concurrency: wholeNumber('concurrency', values.concurrency ?? String(concurrency), 1, 32),
    sizes: (values.sizes ?? (quick ? '3000' : '3000,30000,300000'))
      .split(',')
      .map((size) => wholeNumber('sizes', size, 1000, 1_000_000)),
    layout: oneOf('layout', values.layout ?? 'mixed', ['mixed', ...LAYOUTS] as const),
    systems: values.only?.split(',').map((name) => oneOf('only', name, NAMES)) ?? usual,
    profile: values.profile && resolve(values.profile),
  };
}

export type Options = ReturnType<typeof parseOptions>;

export interface Bench extends Options {
  /** The path of the Chromium that every system uses. */
  browser: string;
  signal: AbortSignal;
}
