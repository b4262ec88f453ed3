import { Argument, Command, Option } from 'commander';

import manifest from '../../../package.json' with { type: 'json' };
import { amount, httpStatus, outcomes, period, timeOfDay } from './arguments.ts';

/** A command's code is loaded only when it is called, so that `parse` does not pay for Playwright. */
function lazy<Name extends string>(
  load: () => Promise<Record<Name, (...args: never[]) => Promise<number | void>>>,
  name: Name,
) {
  return async (...args: unknown[]) => {
    process.exitCode = (await (await load())[name](...(args as never[]))) ?? 0;
  };
}

const measuring = () => import('./commands/measure.ts');
const controlling = () => import('./commands/control.ts');
const scheduling = () => import('./commands/schedule.ts');
const pooling = () => import('./commands/proxies.ts');
const challenged = () => import('./commands/challenges.ts');
const serving = () => import('./commands/serve.ts');
const offline = () => import('./commands/offline.ts');

const json = () => new Option('--json', 'print JSON');
const run = () => new Option('--run <id>', 'the run (default: the latest)');
const column = () => new Option('--column <column>', "the list's column of numbers: a header, a number or a letter");
const lang = () => new Option('--lang <lang>', "the report's language").choices(['en', 'ru']).default('en');
const out = () => new Option('--out <file>', 'write the report to a .json, .csv, .xlsx or .html file');

/** The options of every command that does a run's work and waits for it. */
function waiting(command: Command): Command {
  return command.addOption(out()).addOption(lang()).option('--dashboard', 'serve the dashboard meanwhile');
}

function fetching(command: Command): Command {
  return waiting(command).option('--proxies <file>', 'your proxy list, one a line');
}

function starting(command: Command): Command {
  return fetching(command).option('--fresh', 'start anew, though an unfinished run of the same list could be resumed');
}

function addMeasuring(program: Command): void {
  program.commandsGroup('Measure:');
  program
    .command('start')
    .description('run the services, every worker and the dashboard; all the rest is done in a browser')
    .action(lazy(serving, 'start'));
  starting(program.command('run').argument('<list>', 'part numbers in a .txt, .csv or .xlsx file'))
    .description('measure a list in this process; repeat it to resume')
    .addOption(column())
    .action(lazy(measuring, 'run'));
  waiting(program.command('demo'))
    .description('measure a dozen numbers on a made-up marketplace')
    .action(lazy(() => import('./commands/demo.ts'), 'demo'));
  program
    .command('enqueue')
    .description('start a run for a standing fleet')
    .argument('<list>')
    .addOption(column())
    .option('--dry-run', 'only show how the list is read')
    .addOption(json())
    .action(lazy(() => import('./commands/enqueue.ts'), 'enqueue'));
  starting(program.command('reparse').argument('[list]', 'only these articulums'))
    .description("read kept listings' cards again, to measure demand")
    .addOption(column())
    .option('--items <file>', 'only these item ids or listing addresses')
    .option('--no-wait', 'leave the run to a standing fleet')
    .action(lazy(measuring, 'reparse'));
  starting(program.command('refilter'))
    .description('judge a finished run again under the current settings, without searching')
    .addOption(run())
    .option('--no-wait', 'leave the run to a standing fleet')
    .action(lazy(measuring, 'refilter'));

  const schedule = program.command('schedule').description('repeat a run or a reparse on a standing fleet');
  schedule
    .command('list', { isDefault: true })
    .description('show the schedules')
    .addOption(json())
    .action(lazy(scheduling, 'list'));
  schedule
    .command('add')
    .description('add a schedule')
    .addArgument(new Argument('<kind>').choices(['run', 'reparse']))
    .argument('[list]')
    .requiredOption('--every <period>', 'such as 12h, 1d or 1w', period)
    .option('--at <HH:MM>', 'the local time of the first run (default: now)', timeOfDay)
    .addOption(column())
    .option('--items <file>', 'for a reparse: only these item ids')
    .action(lazy(scheduling, 'add'));
  schedule.command('remove').description('remove a schedule').argument('<id>').action(lazy(scheduling, 'remove'));
}

function addResults(program: Command): void {
  program.commandsGroup('Results:');
  program
    .command('status')
    .argument('[run]', 'the same as --run')
    .description('progress, pace, and why the fleet is paused')
    .addOption(run())
    .addOption(json())
    .action(lazy(() => import('./commands/status.ts'), 'status'));
  program
    .command('report')
    .argument('[run]', 'the same as --run')
    .description('write a report, during a run or after it')
    .addOption(run())
    .addOption(out())
    .addOption(new Option('--format <format>', 'for stdout (default: json)').choices(['json', 'csv', 'xlsx', 'html']))
    .addOption(lang())
    .option('--min-offers <n>', 'only articulums with this many offers', amount)
    .option('--min-price <roubles>', 'only those whose cheapest offer costs at least this', amount)
    .option('--max-price <roubles>', 'only those whose cheapest offer costs at most this', amount)
    .option('--outcome <list>', 'only these outcomes, such as priced,too_few', outcomes)
    .option('--incomplete', 'only those whose search was not read to its end')
    .option('--summary-only', 'leave the listings out')
    .action(lazy(() => import('./commands/report.ts'), 'report'));
  program
    .command('explain')
    .description("each listing's verdict, and the words that decided it")
    .argument('<articulum>')
    .addOption(run())
    .addOption(lang())
    .addOption(json())
    .action(lazy(() => import('./commands/explain.ts'), 'explain'));
}

function addControls(program: Command): void {
  const control = (name: string, description: string) =>
    program.command(name).description(description).argument('[run]', 'default: the latest').addOption(run().hideHelp());
  const wait = 'do the work in this process, as `run` does';
  program.commandsGroup('Runs:');
  program.command('runs').description('list the runs').addOption(json()).action(lazy(controlling, 'runs'));
  control('pause', 'pause a run').action(lazy(controlling, 'pause'));
  fetching(control('resume', 'resume a paused run')).option('--wait', wait).action(lazy(controlling, 'resume'));
  control('cancel', 'end a run for good, keeping what it has').action(lazy(controlling, 'cancel'));
  fetching(control('retry', 'reopen failed articulums and cards'))
    .option('--wait', wait)
    .action(lazy(controlling, 'retry'));
  program
    .command('prune')
    .description('delete old finished and cancelled runs')
    .addOption(new Option('--older-than <period>', 'such as 30d').argParser(period).default(period('90d'), '90d'))
    .option('--keep <n>', 'always keep this many of the latest runs', amount, 1)
    .option('--yes', 'do not ask')
    .action(lazy(() => import('./commands/prune.ts'), 'prune'));
}

function addFleet(program: Command): void {
  program.commandsGroup('Fleet:');
  program
    .command('worker')
    .description('run a standing worker')
    .addArgument(new Argument('<role>').choices(['catalog', 'card', 'validation', 'proxy', 'all']))
    .action(lazy(serving, 'worker'));
  program.command('dashboard').description('serve the dashboard and Bull Board').action(lazy(serving, 'dashboard'));
  program.command('migrate').description('bring the database up to date').action(lazy(serving, 'migrate'));

  const proxies = program.command('proxies').description('manage the proxy pool');
  const onPool = (name: string, description: string) =>
    proxies
      .command(name, { isDefault: name === 'list' })
      .description(description)
      .addOption(json());
  onPool('list', 'show the pool')
    .option('--blocked', 'only those out of use, with time and reason')
    .action(lazy(pooling, 'list'));
  onPool('add', 'add proxies').argument('<source...>', 'files, - for stdin, or addresses').action(lazy(pooling, 'add'));
  onPool('sweep', 'probe every proxy now').action(lazy(pooling, 'sweep'));
  const changes = {
    block: 'take proxies out of use',
    unblock: 'lift blocks and quarantines',
    remove: 'forget proxies',
  } as const;
  for (const name of ['block', 'unblock', 'remove'] as const) {
    onPool(name, changes[name])
      .argument('[proxy...]', 'ids or addresses')
      .option('--all', 'every proxy')
      .action(lazy(pooling, name));
  }

  const challenges = program.command('challenges').description('captchas that wait for a person');
  challenges
    .command('list', { isDefault: true })
    .description('show them')
    .addOption(json())
    .action(lazy(challenged, 'list'));
  challenges
    .command('open')
    .description('answer them in a visible browser')
    .argument('[id]')
    .action(lazy(challenged, 'open'));
}

function addChecks(program: Command): void {
  program.commandsGroup('Checks:');
  program
    .command('doctor')
    .description('check services, browser and proxies, and whether the site still matches the parsers')
    .argument('[articulum]', 'the number to search for', '04465-33471')
    .option('--proxies <file>', 'your proxy list, one a line')
    .option('--save <folder>', 'where to save pages that look wrong', '.')
    .addOption(json())
    .action(lazy(() => import('./commands/doctor.ts'), 'doctor'));
  program
    .command('parse')
    .description('print what a saved page holds')
    .argument('<file>', '.html or .html.gz')
    .option('--status <n>', 'the HTTP status that it came with', httpStatus)
    .action(lazy(offline, 'parse'));
  program
    .command('filter')
    .description('judge groups of listings from a JSON Lines file')
    .argument('<file>')
    .action(lazy(offline, 'filter'));
}

export function createProgram(): Command {
  const program = new Command('zamer')
    .description('Counts, prices and demand of new, genuine offers on Avito, for a list of part numbers.')
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError('Add --help for the usage.');
  for (const add of [addMeasuring, addResults, addControls, addFleet, addChecks]) add(program);
  return program;
}
