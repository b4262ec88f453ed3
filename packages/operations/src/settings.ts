import {
  freezeSettings,
  InputError,
  SAVED_NAMES,
  layerSettings,
  lockOf,
  type SavedName,
  secretSentTo,
  type SettingProblem,
  type Settings,
  textOf,
  type Variables,
} from '@zamer/domain';
import { isListedSeller, parseVocabulary, vocabularyWarnings } from '@zamer/filter';
import { message, type Text } from '@zamer/messages';
import { changeSavedSettings, partsOfSeller, readShop, whileDeciding } from '@zamer/store';

import type { Context } from './context.ts';
import { profileOf, type Seller } from './corrections.ts';
import { changeShop, decideForAll } from './deciding.ts';
import { REVISED_AT_ONCE, reviseParts } from './states.ts';

/** Changes `settings` in place, since every part of a process holds that one object. Returns what was left out. */
export function applySavedSettings(settings: Settings, saved: Variables): Text[] {
  const layered = layerSettings(settings.environment, saved);
  Object.assign(settings, layered.settings);
  return layered.problems.map(({ describe }) => message('settings.ignored', { problem: describe((name) => name) }));
}

/** New values by name. An empty one returns its setting to the default. */
export type SettingChanges = Partial<Record<SavedName, string>>;

/** Nothing was saved. */
export class SettingsRefused extends InputError {
  constructor(readonly problems: [SettingProblem, ...SettingProblem[]]) {
    super(problems[0].describe((name) => name));
  }
}

const problem = (
  code: 'settings.locked' | 'settings.secret_again',
  name: SavedName,
  other: SettingProblem['names'][number],
): SettingProblem => ({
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
    const secret = secretSentTo(name);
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

/** Saves all of the changes or none. Parts' states follow at once, and other processes within seconds. */
export async function saveSettings(
  { db, settings }: Pick<Context, 'db' | 'settings'>,
  changes: SettingChanges,
): Promise<void> {
  const { environment } = settings;
  const saved = await whileDeciding(db, async (trx) => {
    let before: Variables = {};
    const after = await changeSavedSettings(trx, (old) => changed((before = old), changes, environment));
    const now = layerSettings(environment, after).settings;
    const frozen = freezeSettings(now, parseVocabulary(after.VOCABULARY ?? ''));
    await decideForAll(
      trx,
      frozen,
      SAVED_NAMES.filter((name) => before[name] !== after[name]),
    );
    return after;
  });
  applySavedSettings(settings, saved);
}

/** Adds a seller to the dealer's own shops, or takes out every entry that names them. */
export async function setOwnSeller(context: Context, seller: Seller, own: boolean): Promise<void> {
  const profile = profileOf(seller);
  // A comma would split the name in two, and names are compared by their words.
  const entry = profile.sellerId ?? profile.sellerName?.replaceAll(',', ' ');
  if (!entry) throw new InputError(message('settings.nameless_seller'));
  await whileDeciding(context.db, async (db) => {
    // A command may have named shops that were never saved.
    const shop = await readShop(db);
    const others = shop.ownSellers.filter((each) => !isListedSeller([each], profile));
    const ownSellers = own ? (others.length < shop.ownSellers.length ? shop.ownSellers : [...others, entry]) : others;
    await saveSettings({ ...context, db }, { OWN_SELLERS: ownSellers.join(', ') });
    await changeShop(db, { ...shop, ownSellers });
  });
  await reviseParts(context.db, await partsOfSeller(context.db, seller.sellerKey), REVISED_AT_ONCE);
}
