import { readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

const SERVERS = ['postgres', 'redis'];
const INFORMATIVE_FLAGS = ['--help', '-h', '--version', '-V'];
const BROWSING_COMMANDS = ['start', 'run', 'check', 'demo', 'reparse', 'refilter', 'doctor'];
const BROWSING_SUBCOMMANDS = ['worker catalog', 'worker card', 'worker all', 'challenges open'];
const DATABASE_COMMANDS = [
  ...BROWSING_COMMANDS,
  ...'enqueue schedule status report explain runs pause resume cancel retry prune'.split(' '),
  ...'import undo forget suppliers order orders reprice'.split(' '),
  ...'worker dashboard address migrate proxies challenges price correct corrections alerts backup restore'.split(' '),
];

export const TEST_NEEDS = [...SERVERS, 'browser', 'xvfb', 'git'];

/** The environment wins over .env, as it does in the command itself. */
export function readSettings() {
  try {
    // dotenv may not be installed yet, and Node's parser drops the setting after a line of spaces.
    return { ...parseEnv(readFileSync('.env', 'utf8').replace(/^\s+/gm, '')), ...process.env };
  } catch {
    return process.env;
  }
}

/** The programs that `zamer ARGS` will start. */
export function commandNeeds(args, settings) {
  const [command, subcommand] = args.filter((argument) => !argument.startsWith('-'));
  if (!DATABASE_COMMANDS.includes(command)) return [];
  if (args.some((argument) => INFORMATIVE_FLAGS.includes(argument))) return [];
  if (command === 'enqueue' && args.includes('--dry-run')) return [];

  const isSet = (name) => Boolean(settings[name]?.trim());
  const ownServers = command !== 'demo' && (isSet('DATABASE_URL') || isSet('REDIS_URL'));
  const browses =
    (BROWSING_COMMANDS.includes(command) && !args.includes('--no-wait')) ||
    BROWSING_SUBCOMMANDS.includes(`${command} ${subcommand}`) ||
    args.includes('--wait');
  const visible = /^(false|0|no|off|n|disabled)$/i.test(settings.BROWSER_HEADLESS?.trim() ?? '');
  return [
    ...(ownServers ? [] : SERVERS),
    ...(browses && !isSet('BROWSER_PATH') ? ['browser'] : []),
    ...(browses && visible && !isSet('DISPLAY') ? ['xvfb'] : []),
  ];
}
