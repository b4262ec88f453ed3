import { CARD_CHOICES, ORDER_STATES, PRIORITIES } from '@zamer/domain';
import { Argument, Command, Option } from 'commander';

import manifest from '../../../package.json' with { type: 'json' };
import {
  amount,
  budget,
  decimal,
  httpStatus,
  outcomes,
  period,
  positive,
  rates,
  timeOfDay,
  wantedParts,
} from './arguments.ts';
import { followLanguage } from './language.ts';
import { listing } from './list-flags.ts';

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
const correcting = () => import('./commands/correct.ts');
const alerting = () => import('./commands/alerts.ts');
const copying = () => import('./commands/backup.ts');
const sourcing = () => import('./commands/sources.ts');
const offline = () => import('./commands/offline.ts');

const buying = () => import('./commands/order.ts');

const json = () => new Option('--json', 'print JSON');
const run = () => new Option('--run <id>', 'the run (default: the latest)');
const out = () => new Option('--out <file>', 'write the report to a .json, .csv, .xlsx or .html file');

const proxyFile = () => new Option('--proxies <file>', 'your proxy list, one a line');
const brand = () => new Option('--brand <name>', 'the brand, where suppliers share the number');
const cards = () => new Option('--cards <which>', 'whose cards to read (default: all)').choices(CARD_CHOICES);
const reuse = () =>
  new Option('--reuse <period>', 'take searches and cards younger than this, such as 7d, from earlier work').argParser(
    period,
  );
const olderThan = () => new Option('--older-than <period>', 'such as 30d').argParser(period);
const keep = () => new Option('--keep <n>', 'always keep this many of the latest runs').argParser(amount).default(1);

/** What turns a source's prices into costs. It is remembered. */
function withTerms(command: Command): Command {
  return command
    .option('--currency <code>', 'of the prices that name none, such as CNY')
    .option('--rate <code=roubles>', 'such as CNY=11.5; repeat it for each currency', rates)
    .option('--extra-percent <n>', 'freight, duty and tax, on top of the price', decimal)
    .option('--lead-days <n>', 'the usual lead time', amount);
}

const supplier = () =>
  new Option('--supplier <name>', 'whose list it is (default: your stock, or your adverts if it is a feed)');

/** The options of every command that loads a list into a source. */
const loading = (command: Command): Command => withTerms(listing(command).addOption(supplier()));

/** The options of every command that starts or schedules a run. */
function ordering(command: Command): Command {
  return command
    .addOption(
      new Option('--priority <priority>', 'a higher run is served first (default: normal)').choices(PRIORITIES),
    )
    .addOption(cards())
    .option('--few', 'read cards however few the offers');
}

function narrowing(command: Command): Command {
  return command
    .option('--items <file>', 'reparse only these item ids or listing addresses')
    .option('--in-stock', 'reparse only the parts that your lists have in stock')
    .option('--best <n>', 'reparse only this many parts, the highest margins first', positive);
}

/** The options of every command that does a run's work and waits for it. */
function waiting(command: Command): Command {
  return command.addOption(out()).option('--dashboard', 'serve the dashboard meanwhile');
}

function fetching(command: Command): Command {
  return waiting(command).addOption(proxyFile());
}

function starting(command: Command): Command {
  return ordering(fetching(command)).option(
    '--fresh',
    'start anew, though an unfinished run of the same list could be resumed',
  );
}

function addMeasuring(program: Command): void {
  program.commandsGroup('Measure:');
  program
    .command('start')
    .description('run the services, every worker and the dashboard; all the rest is done in a browser')
    .action(lazy(serving, 'start'));
  loading(starting(program.command('run').argument('<list>', 'part numbers in a .txt, .csv, .xlsx, .xls or .ods file')))
    .description('measure a list in this process; repeat it to resume')
    .addOption(reuse())
    .action(lazy(measuring, 'run'));
  program
    .command('check')
    .description('measure a few numbers now, ahead of every run')
    .argument('<number...>')
    .addOption(brand())
    .addOption(reuse())
    .addOption(cards())
    .addOption(proxyFile())
    .addOption(json())
    .action(lazy(() => import('./commands/check.ts'), 'check'));
  waiting(program.command('demo'))
    .description('measure a dozen numbers on a made-up marketplace')
    .action(lazy(() => import('./commands/demo.ts'), 'demo'));
  loading(ordering(program.command('enqueue')))
    .description('start a run for a standing fleet')
    .argument('<list>')
    .addOption(reuse())
    .option('--dry-run', 'only show how the list is read')
    .addOption(json())
    .action(lazy(() => import('./commands/enqueue.ts'), 'enqueue'));
  narrowing(listing(starting(program.command('reparse').argument('[list]', 'only these part numbers'))))
    .description("read kept listings' cards again, to measure demand")
    .option('--no-wait', 'leave the run to a standing fleet')
    .action(lazy(measuring, 'reparse'));
  starting(program.command('refilter'))
    .description('judge a finished run again under the current settings, without searching')
    .addOption(run())
    .option('--no-wait', 'leave the run to a standing fleet')
    .action(lazy(measuring, 'refilter'));

  const schedule = program.command('schedule').description('repeat a run, a reparse or a prune on a standing fleet');
  schedule
    .command('list', { isDefault: true })
    .description('show the schedules')
    .addOption(json())
    .action(lazy(scheduling, 'list'));
  narrowing(loading(ordering(schedule.command('add'))))
    .description('add a schedule')
    .addArgument(new Argument('<kind>').choices(['run', 'reparse', 'prune']))
    .argument('[list]')
    .requiredOption('--every <period>', 'such as 12h, 1d or 1w', period)
    .option('--at <HH:MM>', 'the local time of the first run (default: now)', timeOfDay)
    .addOption(reuse())
    .addOption(olderThan())
    .addOption(keep())
    .action(lazy(scheduling, 'add'));
  schedule.command('remove').description('remove a schedule').argument('<id>').action(lazy(scheduling, 'remove'));
}

function addSources(program: Command): void {
  program.commandsGroup('Sources:');
  loading(program.command('import').argument('<list>'))
    .description("load your stock, your feed or a supplier's list, with no request")
    .option('--dry-run', 'only say what it would change')
    .addOption(json())
    .action(lazy(sourcing, 'load'));
  program
    .command('undo')
    .description("take back a source's latest load")
    .option('--supplier <name>', "that supplier's (default: your stock's)")
    .addOption(new Option('--adverts', "your feed's").conflicts('supplier'))
    .action(lazy(sourcing, 'undo'));
  program
    .command('forget')
    .description('remove a part from every source and table')
    .argument('<number>')
    .addOption(brand())
    .action(lazy(sourcing, 'forget'));
  const suppliers = program.command('suppliers').description('your suppliers and their terms');
  suppliers
    .command('list', { isDefault: true })
    .description('show them')
    .addOption(json())
    .action(lazy(sourcing, 'suppliers'));
  withTerms(suppliers.command('set').argument('<name>'))
    .description("change a supplier's terms, and with them its costs")
    .addOption(json())
    .action(lazy(sourcing, 'set'));
  suppliers
    .command('remove')
    .description('remove a supplier with its offers')
    .argument('<name>')
    .action(lazy(sourcing, 'remove'));
}

function addResults(program: Command): void {
  program.commandsGroup('Results:');
  program
    .command('price')
    .description("a number's latest figures and their age, with no request")
    .argument('<number...>')
    .addOption(brand())
    .addOption(json())
    .action(lazy(() => import('./commands/price.ts'), 'price'));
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
    .addOption(brand())
    .addOption(json())
    .action(lazy(() => import('./commands/explain.ts'), 'explain'));
  program
    .command('correct')
    .description('keep or reject a listing for a part, or block or trust its seller')
    .argument('<number>', 'a part number, or the word seller')
    .argument('<item>', "the listing's id or address; after `seller`, a name, id or profile link")
    .addArgument(new Argument('<verdict>').choices(['keep', 'reject', 'block', 'trust', 'clear']))
    .addOption(brand())
    .option('--no-wait', 'leave a card that is now wanted to a standing fleet')
    .addOption(proxyFile())
    .addOption(json())
    .action(lazy(correcting, 'correct'));
  program
    .command('corrections')
    .description('list your corrections')
    .option('--json', 'print the listings as JSON Lines for `zamer filter`')
    .action(lazy(correcting, 'corrections'));
}

function addTrade(program: Command): void {
  const folder = () => new Option('--out <folder>', 'write a workbook for each supplier there');
  program.commandsGroup('Orders and prices:');
  program
    .command('order')
    .description('propose what to order for a budget, and from whom')
    .requiredOption('--budget <roubles>', 'the most to spend, at landed cost', budget)
    .option('--max-lead-days <n>', 'only offers that are known to come within this many days', amount)
    .option(
      '--add <[brand:]number[=pieces]>',
      'order this part too, whatever its figures; may be repeated',
      wantedParts,
    )
    .addOption(folder())
    .option('--place', 'remember it as placed, so that its parts are not proposed again')
    .addOption(json())
    .action(lazy(buying, 'order'));
  const orders = program.command('orders').description('the orders that you have placed');
  orders.command('list', { isDefault: true }).description('list them').addOption(json()).action(lazy(buying, 'list'));
  orders
    .command('show')
    .description("an order's lines, with the market price then and now")
    .argument('<id>')
    .addOption(folder())
    .addOption(json())
    .action(lazy(buying, 'show'));
  orders
    .command('mark')
    .description('mark an order as received or dropped, or open it again')
    .argument('<id>')
    .addArgument(new Argument('<state>').choices(ORDER_STATES))
    .action(lazy(buying, 'mark'));
  program
    .command('reprice')
    .description('propose new prices for your adverts and your stock')
    .option('--feed <file>', 'your XML autoload feed as it is today: propose for its adverts')
    .option('--out <file>', 'write the feed with the new prices to an .xml file, or a table to .xlsx or .csv')
    .option('--only <id...>', "change only these: adverts' ids, or part numbers")
    .addOption(json())
    .action(lazy(() => import('./commands/reprice.ts'), 'reprice'));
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
  fetching(control('retry', 'reopen failed part numbers and cards'))
    .option('--wait', wait)
    .action(lazy(controlling, 'retry'));
  program
    .command('prune')
    .description('delete old finished and cancelled runs')
    .addOption(olderThan().default(period('90d'), '90d'))
    .addOption(keep())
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
  program
    .command('address')
    .description("print the dashboard's address with its key")
    .option('--new-key', 'replace the key')
    .addOption(json())
    .action(lazy(() => import('./commands/address.ts'), 'address'));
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
  onPool('direct', 'agree to requests from your own address, now that no proxy is left').action(
    lazy(pooling, 'direct'),
  );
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

function addUpkeep(program: Command): void {
  program.commandsGroup('Alerts and backups:');
  const alerts = program.command('alerts').description('messages to Telegram, a webhook and e-mail');
  alerts
    .command('list', { isDefault: true })
    .description('show each recipient, and whether its messages arrive')
    .addOption(json())
    .action(lazy(alerting, 'list'));
  alerts
    .command('test')
    .description('send a trial message to every recipient')
    .addOption(json())
    .action(lazy(alerting, 'test'));
  program
    .command('backup')
    .description('copy all data into one file, while the fleet works')
    .argument('<file>')
    .action(lazy(copying, 'backup'));
  program
    .command('restore')
    .description('fill an empty installation from a backup')
    .argument('<file>')
    .option('--replace', 'delete what this installation holds')
    .option('--yes', 'with --replace: do not ask')
    .action(lazy(copying, 'restore'));
}

function addChecks(program: Command): void {
  program.commandsGroup('Checks:');
  program
    .command('doctor')
    .description('check services, browser and proxies, and whether the site still matches the parsers')
    .argument('[articulum]', 'the number to search for', '04465-33471')
    .addOption(proxyFile())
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
  for (const add of [addMeasuring, addSources, addResults, addTrade, addControls, addFleet, addUpkeep, addChecks])
    add(program);
  followLanguage(program);
  return program;
}
