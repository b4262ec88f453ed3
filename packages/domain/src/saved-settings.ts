import type { SettingProblem } from './setting-problems.ts';
import type { SavedGroup } from './setting-traits.ts';
import {
  checkSettings,
  SETTING_NAMES,
  type SETTING_SCHEMAS,
  type SettingName,
  type Settings,
  traitsOf,
  type Variables,
} from './settings.ts';

/** What the dashboard may save. */
export type SavedName = {
  [Name in SettingName]: (typeof SETTING_SCHEMAS)[Name] extends { traits: { saved: string } } ? Name : never;
}[SettingName];

export const SAVED_NAMES = SETTING_NAMES.filter((name): name is SavedName => traitsOf(name).saved !== undefined);

export const savedIn = (group: SavedGroup): SavedName[] => SAVED_NAMES.filter((name) => traitsOf(name).saved === group);

/** The secret that is sent to an address. */
export const secretSentTo = (address: SavedName) => traitsOf(address).receives as SavedName | undefined;

/** The variable of the environment because of which a saved value of this setting does not count, if any. */
export function lockOf(name: SavedName, environment: Variables): SettingName | undefined {
  const locks = [name, name === 'VOCABULARY' ? 'VOCABULARY_FILE' : secretSentTo(name)] as const;
  return locks.find((lock) => lock && environment[lock] !== undefined);
}

/** Nor does a saved secret go to an address from the environment that is not the one it was saved with. */
function isMisdirected(secret: SavedName, environment: Variables, saved: Variables): boolean {
  return SAVED_NAMES.some(
    (address) =>
      secretSentTo(address) === secret && saved[address] && (environment[address] ?? saved[address]) !== saved[address],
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
    for (const name of SAVED_NAMES) if (faulty.has(name)) faulty.add(secretSentTo(name) ?? name);
    const rest = names.filter((name) => !faulty.has(name));
    if (names.length === 0) throw new Error('The environment was not checked before saved settings were laid under it');
    names = rest.length < names.length ? rest : [];
  }
}
