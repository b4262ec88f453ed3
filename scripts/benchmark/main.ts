import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';

import { findBrowser } from '@zamer/browser';
import { messageOf, OperatorError } from '@zamer/domain';

import { compare, describeComparison } from './compare.ts';
import { BenchError } from './failure.ts';
import { describeLarge, large } from './large.ts';
import { type Bench, type Mode, type Options, parseOptions, USAGE } from './options.ts';
import { describeRequests, requests } from './requests.ts';
import { describeScaleOut, scaleOut } from './scale-out.ts';
import { describeScale, scale } from './scale.ts';
import { describeSoak, soak } from './soak.ts';
import { describeWatching, watching } from './watch.ts';

function mode<Result extends object>(measure: (bench: Bench) => Promise<Result>, describe: (result: Result) => string) {
  return async (bench: Bench): Promise<{ result: object; text: string }> => {
    const result = await measure(bench);
    return { result, text: describe(result) };
  };
}

const MODES: Record<Mode, ReturnType<typeof mode>> = {
  compare: mode(compare, describeComparison),
  requests: mode(requests, describeRequests),
  watch: mode(watching, describeWatching),
  soak: mode(soak, describeSoak),
  scale: mode(scale, describeScale),
  large: mode(large, describeLarge),
  'scale-out': mode(scaleOut, describeScaleOut),
};

function describeMachine(browser: string) {
  return {
    cpu: cpus()[0]?.model ?? 'unknown',
    cores: availableParallelism(),
    memoryGb: Math.round(totalmem() / 1e9),
    loadAtStart: loadavg()[0],
    node: process.version,
    browser: execFileSync(browser, ['--version'], { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] }).trim(),
    browserPath: browser,
  };
}

const rounded = (_key: string, value: unknown) =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value;

async function bench(options: Options): Promise<void> {
  if (process.platform !== 'linux') throw new BenchError('The benchmark reads /proc, so it needs Linux.');
  const browser = await findBrowser({ BROWSER_PATH: process.env.BROWSER_PATH, BROWSER_HEADLESS: true });
  const machine = describeMachine(browser);

  const interruption = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.on(name, () => interruption.abort(new BenchError('Interrupted.')));
  }
  const { result, text } = await MODES[options.mode]({ ...options, browser, signal: interruption.signal });

  const { cores, cpu, node, loadAtStart } = machine;
  const footer = `${cores} cores of ${cpu}, Node ${node}, ${machine.browser}. Load before the run: ${loadAtStart}.`;
  console.log(options.json ? JSON.stringify({ ...result, machine }, rounded, 2) : `${text}\n\n${footer}`);
}

let options: Options;
try {
  options = parseOptions(process.argv.slice(2));
} catch (error) {
  console.error(`${messageOf(error)}\n\n${USAGE}`);
  process.exit(2);
}
try {
  if (options.help) console.log(USAGE);
  else await bench(options);
} catch (error) {
  if (!(error instanceof BenchError || error instanceof OperatorError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
