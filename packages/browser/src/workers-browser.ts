import type { Message } from '@zamer/messages';

import { type Chromium, launchChromium } from './chromium.ts';
import { hasDisplay, startDisplay } from './display.ts';
import { type ExecutableSettings, findBrowser } from './executable.ts';
import { reachOf, type ReachSettings } from './reach.ts';

/**
 * Runs the program that the fetcher runs, in the same mode and so under the same user agent, for the length of `work`.
 * It is a process of its own because the fetcher's was started without web fonts, which a person may need.
 */
export async function withWorkersBrowser<T>(
  settings: ExecutableSettings & ReachSettings,
  work: (chromium: Chromium) => Promise<T> | T,
): Promise<T> {
  const [reach, headless] = [reachOf(settings), settings.BROWSER_HEADLESS];
  const executable = await findBrowser(settings);
  const display = headless || hasDisplay() ? undefined : await startDisplay();
  let chromium: Chromium | undefined;
  try {
    chromium = await launchChromium({ executable, headless, attended: true, display: display?.name, reach });
    return await work(chromium);
  } finally {
    await chromium?.close();
    await display?.close();
  }
}

/** Starts the browser to find out. Null when it runs in its own sandbox; otherwise the cause and the cure. */
export function whyNoSandbox(settings: ExecutableSettings & ReachSettings): Promise<Message | null> {
  return withWorkersBrowser(settings, (chromium) => chromium.whyNoSandbox);
}
