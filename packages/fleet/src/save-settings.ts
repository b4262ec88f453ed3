import {
  InputError,
  layerSettings,
  lockOf,
  type SavedName,
  SECRET_SENT_TO,
  type SettingProblem,
  type Settings,
  textOf,
  type Variables,
} from '@zamer/domain';
import { isListedSeller, parseVocabulary, vocabularyWarnings } from '@zamer/filter';
import { type Code, message } from '@zamer/messages';
import { changeSavedSettings, type Database } from '@zamer/store';

import { applySavedSettings } from './saved-settings.ts';

interface Context {
  db: Database;
  settings: Settings;
}

/** New values by name. An empty one returns its setting to the default. */
export type SettingChanges = Partial<Record<SavedName, string>>;

/** Nothing was saved. */
export class SettingsRefused extends InputError {
  constructor(readonly problems: [SettingProblem, ...SettingProblem[]]) {
    super(problems[0].describe((name) => name));
  }
}

const problem = (code: Code, name: SavedName, other: SettingProblem['names'][number]): SettingProblem => ({
  names: [name],
  describe: (called) => message(code, { a: called(name), b: code === 'settings.locked' ? other : called(other) }),
});

function vocabularyProblems(text = ''): SettingProblem[] {
  try {
    return vocabularyWarnings(parseVocabulary(text)).map((warning) => ({
      names: ['VOCABULARY'],
      describe: () => warning,
    }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ names: ['VOCABULARY'], describe: () => textOf(error) }];
  }
}

function changed(saved: Variables, changes: SettingChanges, environment: Variables): Variables {
  const names = Object.keys(changes) as SavedName[];
  const defaults = layerSettings(environment, {}).settings;
  const next = { ...saved };
  for (const name of names) {
    // PostgreSQL's JSON holds no NUL.
    const value = changes[name]?.replaceAll('\0', '').trim();
    // A default is not saved, so that it can follow a later release.
    if (value && value !== String(defaults[name] ?? '')) next[name] = value;
    else delete next[name];
  }

  const problems = vocabularyProblems(changes.VOCABULARY);
  for (const name of names) {
    const lock = lockOf(name, environment);
    if (lock) problems.push(problem('settings.locked', name, lock));
    const secret = SECRET_SENT_TO[name];
    if (secret && next[secret] && next[name] !== saved[name] && !(secret in changes)) {
      problems.push(problem('settings.secret_again', name, secret));
    }
  }
  // Another group's value that has gone bad must not stand in the way of this one.
  const isNew = (each: SettingProblem) => names.some((name) => each.names.includes(name));
  problems.push(...layerSettings(environment, next).problems.filter(isNew));
  const [first, ...rest] = problems;
  if (first) throw new SettingsRefused([first, ...rest]);
  return next;
}

async function save({ db, settings }: Context, changesTo: (saved: Variables) => SettingChanges): Promise<void> {
  const saved = await changeSavedSettings(db, (before) => changed(before, changesTo(before), settings.environment));
  applySavedSettings(settings, saved);
}

/** Saves all of the changes or none. They hold in this process at once, and in the others within seconds. */
export const saveSettings = (context: Context, changes: SettingChanges) => save(context, () => changes);

/** Adds a seller to the dealer's own shops, or takes out every entry that names them. */
export function setOwnSeller(
  context: Context,
  seller: { sellerId: string | null; sellerName: string | null },
  own: boolean,
): Promise<void> {
  // A comma would split the name in two, and names are compared by their words.
  const entry = seller.sellerId ?? seller.sellerName?.replaceAll(',', ' ');
  if (!entry) throw new InputError(message('settings.nameless_seller'));
  return save(context, ({ OWN_SELLERS = '' }) => {
    const entries = OWN_SELLERS.split(',').flatMap((each) => each.trim() || []);
    const others = entries.filter((each) => !isListedSeller([each], seller));
    if (!own) return { OWN_SELLERS: others.join(', ') };
    return { OWN_SELLERS: (others.length < entries.length ? entries : [...entries, entry]).join(', ') };
  });
}
