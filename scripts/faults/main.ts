import { once } from 'node:events';
import { appendFileSync } from 'node:fs';

import { Command, CommanderError, InvalidArgumentError } from 'commander';

import { messageOf } from '../../packages/domain/src/index.ts';
import { FAULTS } from './catalogue.ts';
import { setStage, type Stage } from './stage.ts';
import { measureTimings, type Timings } from './timings.ts';
import { runTrial, type Trial } from './trial.ts';
import { secondsSince, sleep } from './waiting.ts';

interface Flags {
  seed: number;
  faults: number;
  timings: boolean;
  json?: boolean;
  log?: string;
}

type Findings = Partial<Trial> & { timings?: Timings; problems: string[] };

const MOST_PROBLEMS_SHOWN = 30;

const whole = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

function readFlags(args: string[]): Flags {
  return new Command('scripts/chaos')
    .description('Breaks a fleet while it works on the sandbox, and checks that its reports are unharmed.')
    .option('--seed <n>', 'decides the stock and the order of faults', whole(0, 2 ** 31), 1)
    .option('--faults <n>', 'how many to inject', whole(1, 2000), Object.keys(FAULTS).length)
    .option('--no-timings', 'do not measure takeover and shutdown on default settings')
    .option('--log <file>', "add the workers' logs and the faults to this file")
    .option('--json', 'print JSON')
    .exitOverride()
    .parse(args, { from: 'user' })
    .opts<Flags>();
}

async function investigate(stage: Stage, flags: Flags, say: (line: string) => void): Promise<Findings> {
  const trial = await runTrial(stage, flags.seed, flags.faults, say);
  if (!flags.timings) return trial;
  say('Measuring takeover and shutdown on default settings');
  const { timings, problems } = await measureTimings(stage);
  return { ...trial, timings, problems: [...trial.problems, ...problems] };
}

/** Rejects on a signal, or when far more time has passed than this many faults take. */
async function cutShort(faults: number): Promise<never> {
  const seconds = 600 + 15 * faults;
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'].map((name) => once(process, name).then(() => `Stopped by ${name}`));
  throw new Error(await Promise.race([...signals, sleep(seconds * 1000, `Not finished after ${seconds} s`)]));
}

function describe({
  faults = {},
  runs,
  articulums,
  listings,
  requests,
  watched,
  timings,
  problems,
}: Findings): string[] {
  const lines = Object.entries(faults).map(([name, n]) => `${String(n).padStart(4)}  ${name}`);
  if (requests) {
    lines.push(
      `Runs: ${runs}, with ${articulums} articulums and ${listings} listings`,
      `Requests: ${requests.disturbed}, against ${requests.undisturbed} undisturbed`,
    );
  }
  if (watched)
    lines.push(`Watched: ${watched.parts} parts, with ${watched.made} requests made and ${watched.counted} counted`);
  if (timings) {
    lines.push(
      `A killed worker's job ran again after ${timings.takeover} s`,
      `SIGTERM to exit: ${timings.stopBusy} s with a page that hangs, ${timings.stopIdle} s idle`,
    );
  }
  const verdict =
    problems.length === 0 ? 'Passed: the faults made no difference' : `Failed. Problems: ${problems.length}`;
  return [...lines, ...problems.slice(0, MOST_PROBLEMS_SHOWN), verdict];
}

/** `folder` holds a copy of the build. Returns the exit status. */
export async function main(args: string[], folder: string): Promise<number> {
  let flags: Flags;
  try {
    flags = readFlags(args);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    throw error;
  }
  const start = performance.now();
  const log = (line: string) => flags.log && appendFileSync(flags.log, `${line}\n`);
  function say(line: string): void {
    console.error(`${secondsSince(start).toFixed(1).padStart(7)} s  ${line}`);
    log(JSON.stringify({ time: new Date(), msg: line }));
  }
  const closers: (() => unknown)[] = [];
  const findings = await Promise.race([
    setStage(folder, flags.seed, log, (close) => closers.push(close)).then((stage) => investigate(stage, flags, say)),
    cutShort(flags.faults),
  ]).catch((error: unknown): Findings => ({ problems: [messageOf(error)] }));
  for (let close; (close = closers.pop());) await close();

  const passed = findings.problems.length === 0;
  const summary = { passed, seed: flags.seed, seconds: secondsSince(start), ...findings };
  console.log(flags.json ? JSON.stringify(summary, null, 2) : describe(findings).join('\n'));
  return passed ? 0 : 1;
}
