/** Which of the dealer's standing choices a person's act replaces. A variable that is not set is no decision. */
import type { Criteria, RunSettings, Shop } from './run-settings.ts';
import { type SettingName, traitsOf } from './settings.ts';

type Tree = Record<string, unknown>;

function withValueAt(base: Tree, from: Tree, [key = '', ...rest]: readonly string[]): Tree {
  if (!(key in base)) return base;
  return { ...base, [key]: rest.length > 0 ? withValueAt(base[key] as Tree, from[key] as Tree, rest) : from[key] };
}

/** `base`, with the values that these variables have in `from`, as far as it has a place for them. */
export function withChosen<Base extends Partial<RunSettings>>(
  base: Base,
  from: Partial<RunSettings>,
  names: readonly SettingName[],
): Base {
  const paths = names.flatMap((name) => traitsOf(name).frozen ?? []);
  return paths.reduce<Tree>((tree, path) => withValueAt(tree, from, path.split('.')), base) as Base;
}

export const chosenCriteria = (standing: Criteria, settings: RunSettings, names = settings.chosen): Criteria =>
  withChosen(standing, settings, names);

export const chosenShop = (shop: Shop, settings: RunSettings, names = settings.chosen): Shop =>
  withChosen({ shop }, settings, names).shop;
