import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

import { OperatorError, type Settings } from '@zamer/domain';
import { message } from '@zamer/messages';

export type ExecutableSettings = Pick<Settings, 'BROWSER_PATH' | 'BROWSER_HEADLESS'>;

const HEADLESS_SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];
const BROWSERS = ['chromium', 'google-chrome', 'google-chrome-stable'];
/** On Ubuntu this is a stub for a snap, which may not be there, so it is the last resort. */
const DOUBTFUL_BROWSER = 'chromium-browser';
const MAC_APPS = ['Chromium', 'Google Chrome'];

export const HOW_TO_INSTALL = message('browser.howToInstall');

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const onPath = (name: string) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, name));

/** The browser to run. The headless shell comes first where it will do, since it takes less CPU and memory. */
export async function findBrowser({ BROWSER_PATH, BROWSER_HEADLESS }: ExecutableSettings): Promise<string> {
  if (BROWSER_PATH) {
    const named = [BROWSER_PATH, ...onPath(BROWSER_PATH)].find(isProgram);
    if (named) return named;
    throw new OperatorError(message('browser.notAProgram', { path: BROWSER_PATH }));
  }
  const installed = [
    ...[...(BROWSER_HEADLESS ? HEADLESS_SHELLS : []), ...BROWSERS].flatMap(onPath),
    ...['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      MAC_APPS.map((app) => join(folder, `${app}.app`, 'Contents', 'MacOS', app)),
    ),
  ].find(isProgram);
  if (installed) return installed;

  const { chromium } = await import('playwright-core');
  const other = [chromium.executablePath(), ...onPath(DOUBTFUL_BROWSER)].find(isProgram);
  if (other) return other;
  throw new OperatorError(message('browser.notFound', { advice: HOW_TO_INSTALL }));
}
