import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

import { SYSTEMS } from './systems.mjs';

const NAMES = SYSTEMS.map(({ name }) => name);

export const USAGE = `Usage: scripts/bench [--soak | --scale-out | --scale | --large | --turns] [options]

Compares Zamer's cost of a page with other crawlers', on a made-up marketplace on this machine.

  --soak           instead, follow one browser worker's memory over 2,000 pages
  --scale-out      instead, compare four sets of workers with one, and check their requests
  --scale          instead, run 3,000, 30,000 and 300,000 articulums without a browser
  --large          instead, time the dashboard and the reports on a million listings, beside a run
  --turns          instead, time the grant of a turn in pools of up to 20,000 proxies
  --sizes A,B      other sizes for --scale
  --quick          fewer pages
  --json           print only JSON
  --pages N        pages to measure; for --scale-out, about as many in all
  --concurrency N  pages in flight (default: 2; for --soak, 10)
  --layout NAME    the sandbox's markup (default: mixed)
  --only A,B       some of ${NAMES.join(', ')}
  --profile DIR    leave a V8 profile of each Node process there, which adds to its CPU`;

const LAYOUTS = ['mixed', '2025-03', '2026-01', '2026-07', 'dom'];
const DEFAULTS = {
  compare: { pages: 200, quickPages: 32, concurrency: 2 },
  soak: { pages: 2000, quickPages: 400, concurrency: 10 },
  'scale-out': { pages: 400, quickPages: 160, concurrency: 1 },
  scale: {},
  large: {},
  turns: {},
};

function wholeNumber(flag, text, least, most) {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${flag} takes a whole number from ${least} to ${most}, not "${text}".`);
}

function oneOf(flag, text, choices) {
  if (choices.includes(text)) return text;
  throw new Error(`--${flag} takes ${choices.join(', ')}, not "${text}".`);
}

export function parseOptions(args) {
  const typed = (type, names) => Object.fromEntries(names.map((name) => [name, { type }]));
  const { values } = parseArgs({
    args,
    options: {
      ...typed('boolean', ['soak', 'scale-out', 'scale', 'large', 'turns', 'quick', 'json']),
      ...typed('string', ['pages', 'sizes', 'concurrency', 'layout', 'only', 'profile']),
      help: { type: 'boolean', short: 'h' },
    },
  });
  const [mode = 'compare', other] = ['soak', 'scale-out', 'scale', 'large', 'turns'].filter((name) => values[name]);
  if (other) throw new Error('Give only one of --soak, --scale-out, --scale, --large and --turns.');
  if (mode !== 'compare' && values.only) throw new Error(`--only does not go with --${mode}.`);
  if (mode === 'scale-out' && values.concurrency)
    throw new Error('--scale-out always has one job in flight a process.');

  const { pages, quickPages, concurrency } = DEFAULTS[mode];
  const usual = SYSTEMS.filter(({ optional }) => !(optional && values.quick)).map(({ name }) => name);
  return {
    mode,
    help: values.help ?? false,
    quick: values.quick ?? false,
    json: values.json ?? false,
    pages: wholeNumber('pages', values.pages, 8, 20_000) ?? (values.quick ? quickPages : pages),
    concurrency: wholeNumber('concurrency', values.concurrency, 1, 32) ?? concurrency,
    sizes: (values.sizes ?? (values.quick ? '3000' : '3000,30000,300000'))
      .split(',')
      .map((size) => wholeNumber('sizes', size, 1000, 1_000_000)),
    layout: oneOf('layout', values.layout ?? 'mixed', LAYOUTS),
    systems: values.only?.split(',').map((name) => oneOf('only', name, NAMES)) ?? usual,
    profile: values.profile && resolve(values.profile),
  };
}
