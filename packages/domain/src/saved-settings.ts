import type { SettingProblem } from './setting-problems.ts';
import { checkSettings, type SettingName, type Settings, type Variables } from './settings.ts';

/**
 * What the dashboard may save. Every process reads these at the time of use. Settings that name a file or a program,
 * locate the site or the services, or guard the dashboard are left out: a browser must not be able to change them.
 */
export const SAVED_GROUPS = {
  shop: ['OWN_SELLERS', 'SALE_FEE_PERCENT', 'DELIVERY_COST'],
  filter: [
    'MIN_PRICE',
    'MIN_VALIDATED_ITEMS',
    'MIN_SELLER_REVIEWS',
    'PRICE_FLOOR_RATIO',
    'ENABLE_PRICE_VALIDATION',
    'REQUIRE_ARTICULUM_IN_TEXT',
    'VOCABULARY',
  ],
  search: [
    'SEARCH_PATH',
    'CATALOG_SORT',
    'CATALOG_MAX_PAGES',
    'MIN_REPARSE_INTERVAL_HOURS',
    'DEMAND_MIN_HOURS',
    'SKIP_OBJECT_PARSING',
  ],
  pace: ['REQUESTS_PER_MINUTE', 'PROXY_REQUESTS_PER_MINUTE', 'MIN_LIVE_PROXIES'],
  llm: [
    'ENABLE_AI_VALIDATION',
    'AI_BASE_URL',
    'AI_MODEL',
    'AI_API_KEY',
    'AI_REVIEW_SCOPE',
    'AI_PHOTOS',
    'AI_TOKEN_BUDGET',
    'AI_BATCH_SIZE',
    'AI_TIMEOUT_MS',
  ],
  alerts: ['ALERT_LANGUAGE', 'ALERT_PRICE_CHANGE_PERCENT', 'ALERT_STALL_MINUTES', 'DASHBOARD_PUBLIC_URL'],
  telegram: ['TELEGRAM_BOT_TOKEN', 'TELEGRAM_CHAT_IDS', 'TELEGRAM_API_URL', 'TELEGRAM_EVENTS'],
  email: ['SMTP_URL', 'ALERT_EMAILS', 'EMAIL_FROM', 'EMAIL_EVENTS'],
  webhook: ['WEBHOOK_URL', 'WEBHOOK_SECRET', 'WEBHOOK_EVENTS'],
  api: ['API_TOKEN'],
} as const satisfies Record<string, readonly SettingName[]>;

export type SavedGroup = keyof typeof SAVED_GROUPS;

export type SavedName = (typeof SAVED_GROUPS)[SavedGroup][number];

const SAVED_NAMES: SavedName[] = Object.values(SAVED_GROUPS).flat();

/** Never shown once given. A webhook's path is often a key, and a mail server's address holds its password. */
export const SECRET_SETTINGS: readonly SavedName[] = [
  'AI_API_KEY',
  'TELEGRAM_BOT_TOKEN',
  'SMTP_URL',
  'WEBHOOK_URL',
  'WEBHOOK_SECRET',
  'API_TOKEN',
];

/** The secret that each address is sent. Whoever could change the address alone could have the secret sent to them. */
export const SECRET_SENT_TO: Partial<Record<SavedName, SavedName>> = {
  AI_BASE_URL: 'AI_API_KEY',
  TELEGRAM_API_URL: 'TELEGRAM_BOT_TOKEN',
};

/** The variable of the environment because of which a saved value of this setting does not count, if any. */
export function lockOf(name: SavedName, environment: Variables): SettingName | undefined {
  const locks = [name, name === 'VOCABULARY' ? 'VOCABULARY_FILE' : SECRET_SENT_TO[name]] as const;
  return locks.find((lock) => lock && environment[lock] !== undefined);
}

/** Nor does a saved secret go to an address from the environment that is not the one it was saved with. */
function isMisdirected(secret: SavedName, environment: Variables, saved: Variables): boolean {
  return SAVED_NAMES.some(
    (address) =>
      SECRET_SENT_TO[address] === secret &&
      saved[address] &&
      (environment[address] ?? saved[address]) !== saved[address],
  );
}

export interface Layered {
  settings: Settings;
  /** Why some saved values do not count. */
  problems: SettingProblem[];
}

/**
 * The environment, which must be good by itself, over the saved values. A saved value that this process cannot take is
 * left out and reported: an error would keep down the very dashboard in which it is corrected.
 */
export function layerSettings(environment: Variables, saved: Variables): Layered {
  const problems: SettingProblem[] = [];
  let names = SAVED_NAMES.filter(
    (name) => saved[name] !== undefined && !lockOf(name, environment) && !isMisdirected(name, environment, saved),
  );
  for (;;) {
    const checked = checkSettings({ ...Object.fromEntries(names.map((name) => [name, saved[name]])), ...environment });
    if ('values' in checked) return { settings: { ...checked.values, environment }, problems };
    problems.push(...checked.problems);
    const faulty = new Set(checked.problems.flatMap((problem) => problem.names));
    // Without its address a secret would go to the default one.
    for (const name of SAVED_NAMES) if (faulty.has(name) && SECRET_SENT_TO[name]) faulty.add(SECRET_SENT_TO[name]);
    const rest = names.filter((name) => !faulty.has(name));
    if (names.length === 0) throw new Error('The environment was not checked before saved settings were laid under it');
    names = rest.length < names.length ? rest : [];
  }
}
