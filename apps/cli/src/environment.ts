import { statSync } from 'node:fs';

import { freezeSettings, InputError, parseSettings, type RunSettings, type Settings } from '@zamer/domain';
import { parseVocabulary } from '@zamer/filter';
import { readTextFile } from '@zamer/files';
import { parse as parseEnv } from 'dotenv';

const MEGABYTE = 1024 * 1024;

export type Environment = Record<string, string | undefined>;

/** The process's variables over those of `.env` in the current folder. Secrets from the file are not passed on to children. */
export async function readEnvironment(): Promise<Environment> {
  // Python's virtual environments are often a folder of this name.
  if (!statSync('.env', { throwIfNoEntry: false })?.isFile()) return process.env;
  return { ...parseEnv(await readTextFile('.env', 'settings file', MEGABYTE)), ...process.env };
}

export async function loadSettings(flags: { proxies?: string } = {}): Promise<Settings> {
  return parseSettings({ ...(await readEnvironment()), ...(flags.proxies && { PROXY_FILE: flags.proxies }) });
}

export async function loadRunSettings(settings: Settings): Promise<RunSettings> {
  const file = settings.VOCABULARY_FILE;
  if (!file) return freezeSettings(settings, parseVocabulary(settings.VOCABULARY ?? ''));
  const text = await readTextFile(file, 'vocabulary file', MEGABYTE);
  try {
    return freezeSettings(settings, parseVocabulary(text));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
}
