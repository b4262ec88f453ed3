import {
  EVENT_TYPES,
  lockOf,
  savedIn,
  type SavedGroup,
  type SavedName,
  traitsOf,
  SETTING_SCHEMAS,
  type SettingShape,
  shapeOf,
  type Variables,
} from '@zamer/domain';
import type { SettingChanges } from '@zamer/operations';

import { plainNumber } from '../query.ts';

/** How a setting is asked for. */
export type Control = SettingShape | { kind: 'secret' | 'events' | 'lines' };

export function controlOf(name: SavedName): Control {
  if (traitsOf(name).secret) return { kind: 'secret' };
  if (name.endsWith('_EVENTS')) return { kind: 'events' };
  if (name === 'VOCABULARY' || name === 'OWN_SELLERS') return { kind: 'lines' };
  return shapeOf(SETTING_SCHEMAS[name]);
}

/** A ticked box that removes the secret that it names. */
export const FORGET = 'forget';

/** The hidden field that says what a setting was when its page was made. */
export const shownName = (name: SavedName) => `shown.${name}`;

const sellersIn = (text = '') => (text.match(/[^\r\n,]+/g) ?? []).flatMap((each) => each.trim() || []);

function valueOf(name: SavedName, form: URLSearchParams): string | undefined {
  // An unticked box sends nothing, so boxes follow a hidden field of the same name.
  const given = form.getAll(name);
  const last = given.at(-1)?.replaceAll('\r\n', '\n');
  const { kind } = controlOf(name);
  if (kind === 'secret') return last?.trim() || (form.getAll(FORGET).includes(name) ? '' : undefined);
  if (last === undefined) return undefined;
  if (name === 'OWN_SELLERS') return sellersIn(last).join(', ');
  if (kind === 'number') return plainNumber(last);
  if (kind !== 'events') return last;
  const types = EVENT_TYPES.filter((type) => given.includes(type));
  return types.length === EVENT_TYPES.length ? 'all' : types.join(',') || 'none';
}

/**
 * What the person changed in one group's form, so that a page which has stood open undoes nothing that was saved since.
 * A secret that was left blank stays as it is.
 */
export function changesOf(
  group: SavedGroup,
  form: URLSearchParams,
  environment: Variables,
  saved: Variables,
): SettingChanges {
  const shown = (name: SavedName) => form.get(shownName(name))?.replaceAll('\r\n', '\n');
  const changes: SettingChanges = {};
  for (const name of savedIn(group)) {
    const value = valueOf(name, form);
    if (value !== undefined && value !== shown(name) && !lockOf(name, environment)) changes[name] = value;
  }
  if (changes.OWN_SELLERS !== undefined) {
    const seen = sellersIn(shown('OWN_SELLERS') ?? saved.OWN_SELLERS);
    const markedSince = sellersIn(saved.OWN_SELLERS).filter((seller) => !seen.includes(seller));
    changes.OWN_SELLERS = [...new Set([...sellersIn(changes.OWN_SELLERS), ...markedSince])].join(', ');
  }
  return changes;
}
