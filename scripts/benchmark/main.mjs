import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';

import { compare, describeComparison } from './compare.mjs';
import { BenchError } from './failure.mjs';
import { describeLarge, large } from './large.mjs';
import { parseOptions, USAGE } from './options.mjs';
import { installRivals, prepareProduct } from './prepare.mjs';
import { describeScaleOut, scaleOut } from './scale-out.mjs';
import { describeScale, scale } from './scale.mjs';
import { describeSoak, soak } from './soak.mjs';
import { describeTurns, turns } from './turns.mjs';

const MODES = {
  compare: { measure: compare, describe: describeComparison },
  soak: { measure: soak, describe: describeSoak },
  scale: { measure: scale, describe: describeScale },
  large: { measure: large, describe: describeLarge },
  turns: { measure: turns, describe: describeTurns },
  'scale-out': { measure: scaleOut, describe: describeScaleOut },
};

function describeMachine(browser) {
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

async function bench(options) {
  if (process.platform !== 'linux') throw new BenchError('The benchmark reads /proc, so it needs Linux.');
  const product = await prepareProduct();
  if (options.mode === 'compare') installRivals();
  const machine = describeMachine(product.browser);

  const interruption = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.on(name, () => interruption.abort(new BenchError('Interrupted.')));
  }
  const { measure, describe } = MODES[options.mode];
  const result = await measure({ ...options, ...product, signal: interruption.signal });

  const rounded = (_key, value) =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value;
  const { cores, cpu, node, browser, loadAtStart } = machine;
  const footer = `${cores} cores of ${cpu}, Node ${node}, ${browser}. Load before the run: ${loadAtStart}.`;
  console.log(options.json ? JSON.stringify({ ...result, machine }, rounded, 2) : `${describe(result)}\n\n${footer}`);
}

let options;
try {
  options = parseOptions(process.argv.slice(2));
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exit(2);
}
try {
  if (options.help) console.log(USAGE);
  else await bench(options);
} catch (error) {
  if (!(error instanceof BenchError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
