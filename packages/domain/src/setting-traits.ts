import { message, type Text } from '@zamer/messages';
import type { z } from 'zod';

/** The sections of the Settings page, in order. */
export const SAVED_GROUP_NAMES = [
  'shop',
  'reprice',
  'filter',
  'search',
  'pace',
  'llm',
  'alerts',
  'telegram',
  'email',
  'webhook',
  'api',
] as const;

export type SavedGroup = (typeof SAVED_GROUP_NAMES)[number];

export interface Traits {
  /**
   * Where the dashboard offers it, under `label.NAME` and `hint.NAME`. Every process reads such a setting at the time of use.
   * One that names a file or a program, locates the site or the services, or guards the dashboard is never offered.
   */
  saved?: SavedGroup;
  /** Its place in a run's stored settings, if it affects results. */
  frozen?: string;
  /** Never shown once given. */
  secret?: true;
  /** The secret that this address is sent. Whoever could change the address alone could have the secret sent to them. */
  receives?: string;
  /** What its text must look like. */
  format?: Text;
}

/** A setting's schema, with all else that is to be said of it. */
export const having = <const Own extends Traits, Schema extends z.ZodType>(traits: Own, schema: Schema) =>
  Object.assign(schema, { traits });

export const traitsIn = (schema: z.ZodType): Traits => ('traits' in schema ? (schema.traits as Traits) : {});

export const like = (example: string): Text => message('settings.must.address', { example });
