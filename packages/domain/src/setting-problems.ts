import { message, type Text } from '@zamer/messages';
import { z } from 'zod';

import { traitsIn } from './setting-traits.ts';
import type { SettingName } from './settings.ts';

export interface SettingProblem {
  names: SettingName[];
  /** The terminal calls a setting by its name, and the dashboard by its label. */
  describe: (called: (name: SettingName) => Text) => Text;
}

export type SettingShape =
  | { kind: 'number'; min: number; max: number; whole: boolean }
  | { kind: 'choice'; values: string[] }
  | { kind: 'flag' | 'text' };

export function shapeOf(schema: z.ZodType): SettingShape {
  const { type, minimum = 0, maximum = 0, enum: values } = z.toJSONSchema(schema, { unrepresentable: 'any' });
  if (type === 'number' || type === 'integer') {
    return { kind: 'number', min: minimum, max: maximum, whole: type === 'integer' };
  }
  if (values) return { kind: 'choice', values: values.map(String) };
  return { kind: type === 'boolean' ? 'flag' : 'text' };
}

function ruleOf(schema: z.ZodType): Text {
  const shape = shapeOf(schema);
  switch (shape.kind) {
    case 'number':
      return message(shape.whole ? 'settings.must.whole' : 'settings.must.number', { min: shape.min, max: shape.max });
    case 'choice':
      return message('settings.must.choice', { values: shape.values.join(', ') });
    case 'flag':
      return message('settings.must.flag');
    case 'text':
      return traitsIn(schema).format ?? message('settings.must.text');
  }
}

export function badValue(name: SettingName, schema: z.ZodType, value: string): SettingProblem {
  const rule = ruleOf(schema);
  // An address may hold a password.
  const isSecret = /_(URL|TOKEN|SECRET|KEY|PASSWORD)$/.test(name);
  return {
    names: [name],
    describe: (called) =>
      isSecret
        ? message('settings.bad_secret', { name: called(name), rule })
        : message('settings.bad_value', { name: called(name), rule, value: Array.from(value).slice(0, 80).join('') }),
  };
}

type Conflict = `settings.${'services_together' | 'needs_two' | 'together' | 'loopback_only'}`;

/** The message takes the settings as `a`, `b` and `c`. */
export function conflict(code: Conflict, ...names: SettingName[]): SettingProblem {
  return {
    names,
    describe(called) {
      const [a = '', b = '', c = ''] = names.map((name) => called(name));
      return message(code, { a, b, c });
    },
  };
}
