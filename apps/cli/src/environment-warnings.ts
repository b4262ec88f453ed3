import { normaliseArticulum, SETTING_SCHEMAS, type SettingName } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import leven from 'leven';

type Variables = Record<string, string | undefined>;

const NAMES = Object.keys(SETTING_SCHEMAS);
/** Docker Compose reads the same file. */
const COMPOSE_NAMES = ['POSTGRES_PASSWORD', 'REDIS_PASSWORD', 'STOP_GRACE_PERIOD', 'ZAMER_FILES', 'ZAMER_USER'];
/** Other programs' settings may share the file, but hardly begin so. */
const OUR_PREFIX = /^(?:ZAMER|AVITO|PROXY|PROXIES|DASHBOARD|CATALOG|TELEGRAM|WEBHOOK|ALERT|AI|MIN|OWN|VOCABULARY)_/i;
const OTHER_PROXY = /^(?:(?:https?|all|socks5?)_)?prox(?:y|ies)(?:_url)?$/i;

const isSet = (value: string | undefined) => Boolean(value?.trim());
const isOn = (value = '') => /^(?:true|1|yes|on|y|enabled)$/i.test(value.trim());

/** A setting that is idle because of another, which only the environment can give or which wins from there. */
const IDLE: [SettingName, 'env.needs' | 'env.overruled', SettingName, (other: string | undefined) => boolean][] = [
  ['METRICS_HOST', 'env.needs', 'METRICS_PORT', (port) => !Number(port)],
  ['VOCABULARY', 'env.overruled', 'VOCABULARY_FILE', isSet],
  ['OBJECT_INCLUDE_HTML', 'env.overruled', 'SKIP_OBJECT_PARSING', isOn],
  ['PRICE_FLOOR_RATIO', 'env.overruled', 'ENABLE_PRICE_VALIDATION', (flag) => isSet(flag) && !isOn(flag)],
  ['AI_PHOTOS', 'env.overruled', 'AI_REVIEW_SCOPE', (scope) => scope?.trim() === 'all'],
];

/** Folding as for part numbers catches case, dashes, and a Cyrillic letter that looks like a Latin one. */
function nearest(name: string, most: number): string | undefined {
  const folded = normaliseArticulum(name);
  const distance = (known: string) => leven(folded, known.replaceAll('_', ''), { maxDistance: most + 1 });
  return NAMES.filter((known) => distance(known) <= most).sort((a, b) => distance(a) - distance(b))[0];
}

function nameWarning(name: string): Text[] {
  if (NAMES.includes(name) || COMPOSE_NAMES.includes(name)) return [];
  if (OTHER_PROXY.test(name)) return [message('env.otherProxy', { name })];
  const known = nearest(name, 2);
  if (known) return [message('env.misspelt', { name, known })];
  return OUR_PREFIX.test(name) ? [message('env.unknown', { name })] : [];
}

/** dotenv passes over what it cannot parse. No warning quotes a value, which may be a password. */
function lineWarnings(text: string, file: Variables): Text[] {
  const warnings: Text[] = [];
  const lines = new Map<string, number[]>();
  for (const [at, content] of text.split('\n').entries()) {
    const line = at + 1;
    const [, word = '', value = ''] =
      /^[\s"']*(?:(?:export|set) +|\$env:)?([\p{L}\d_.-]{1,60})\W*?[=: ]\s*(.*)/iu.exec(content) ?? [];
    const name = word in file ? word : word && nearest(word, 0);
    if (!name || !NAMES.includes(name)) continue;
    if (!(name in file)) warnings.push(message('env.unreadLine', { line, name }));
    else lines.set(name, [...(lines.get(name) ?? []), line]);
    if (name in file && /^(?:[^\s"'`#][^#]*)?(?<!\s)#\S/.test(value))
      warnings.push(message('env.cutAtHash', { line, name }));
  }
  for (const [name, found] of lines) {
    if (found.length > 1) warnings.push(message('env.repeated', { name, line: Math.max(...found) }));
  }
  return warnings;
}

/** What in `.env`, given as its text and as parsed, or in the process's own variables can have no effect. */
export function environmentWarnings(text: string, file: Variables, own: Variables): Text[] {
  const all = { ...file, ...own };
  // Most of a process's variables are other programs', so only a slip of one letter counts there.
  const slips = Object.keys(own).flatMap((name) => {
    const known = NAMES.includes(name) || name in file ? undefined : nearest(name, 1);
    return known && !isSet(all[known]) ? message('env.misspelt', { name, known }) : [];
  });
  const idle = IDLE.filter(([name, , other, makesIdle]) => isSet(file[name]) && makesIdle(all[other]));
  return [
    ...Object.keys(file).flatMap(nameWarning),
    ...slips,
    ...lineWarnings(text, file),
    ...idle.map(([name, code, other]) => message(code, { name, other })),
  ];
}
