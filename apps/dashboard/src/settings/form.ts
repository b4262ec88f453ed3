import {
  EVENT_TYPES,
  lockOf,
  SAVED_GROUPS,
  type SavedGroup,
  type SavedName,
  SECRET_SETTINGS,
  SETTING_SCHEMAS,
  type SettingShape,
  shapeOf,
  type Variables,
} from '@zamer/domain';
import type { SettingChanges } from '@zamer/fleet';

/** How a setting is asked for. */
export type Control = SettingShape | { kind: 'secret' | 'events' | 'lines' };

export function controlOf(name: SavedName): Control {
  if (SECRET_SETTINGS.includes(name)) return { kind: 'secret' };
  if (name.endsWith('_EVENTS')) return { kind: 'events' };
  if (name === 'VOCABULARY' || name === 'OWN_SELLERS') return { kind: 'lines' };
  return shapeOf(SETTING_SCHEMAS[name]);
}

/** A ticked box that removes the secret that it names. */
export const FORGET = 'forget';

function valueOf(name: SavedName, form: URLSearchParams): string | undefined {
  // An unticked box sends nothing, so boxes follow a hidden field of the same name.
  const given = form.getAll(name);
  const last = given.at(-1)?.replaceAll('\r\n', '\n');
  const { kind } = controlOf(name);
  if (kind === 'secret') return last?.trim() || (form.getAll(FORGET).includes(name) ? '' : undefined);
  if (last === undefined) return undefined;
  if (name === 'OWN_SELLERS') return (last.match(/[^\n,]+/g) ?? []).flatMap((each) => each.trim() || []).join(', ');
  if (kind !== 'events') return last;
  const types = EVENT_TYPES.filter((type) => given.includes(type));
  return types.length === EVENT_TYPES.length ? 'all' : types.join(',') || 'none';
}

/** What one group's form asks to change. A secret that was left blank stays as it is. */
export function changesOf(group: SavedGroup, form: URLSearchParams, environment: Variables): SettingChanges {
  const open = SAVED_GROUPS[group].filter((name) => !lockOf(name, environment));
  const values = open.map((name) => [name, valueOf(name, form)] as const);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}
