import { existsSync, statSync } from 'node:fs';

import { freezeSettings, parseSettings, type RunSettings, type Settings } from '@zamer/domain';
import { vocabularyWarnings } from '@zamer/filter';
import { readTextFile } from '@zamer/files';
import { message } from '@zamer/messages';
import { loadVocabulary } from '@zamer/operations';
// Node's own `parseEnv` drops the setting after a line that holds one space.
import { parse as parseEnv } from 'dotenv';

import { environmentWarnings } from './environment-warnings.ts';
import { say } from './terminal.ts';

const MEGABYTE = 1024 * 1024;

export type Environment = Record<string, string | undefined>;

let warned = false;

/** The process's variables over those of `.env` in the current folder. Secrets from the file are not passed on to children. */
export async function readEnvironment(): Promise<Environment> {
  // Python's virtual environments are often a folder of this name.
  const hasFile = statSync('.env', { throwIfNoEntry: false })?.isFile();
  const text = hasFile ? await readTextFile('.env', message('file.settings'), MEGABYTE) : '';
  const file = parseEnv(text);
  if (!warned) {
    warned = true;
    // Notepad adds the ending, and Explorer hides it.
    if (!hasFile && existsSync('.env.txt')) say(message('env.wrongName', { file: '.env.txt' }));
    for (const warning of environmentWarnings(text, file, process.env)) say(warning);
  }
  return { ...file, ...process.env };
}

export async function loadSettings(flags: { proxies?: string } = {}): Promise<Settings> {
  return parseSettings({ ...(await readEnvironment()), ...(flags.proxies && { PROXY_FILE: flags.proxies }) });
}

export async function loadRunSettings(settings: Settings): Promise<RunSettings> {
  const vocabulary = await loadVocabulary(settings, readTextFile);
  vocabularyWarnings(vocabulary).forEach(say);
  return freezeSettings(settings, vocabulary);
}
