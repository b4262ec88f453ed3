/** Holds a challenge open for a person who is elsewhere. Nothing here answers it. */
import { setTimeout as sleep } from 'node:timers/promises';

import { onAbort, type ShowChallenge, type WindowRequest, type WindowResult } from '@zamer/domain';
import type { Browser } from 'playwright-core';

import { cancelled, FaultError, toFault } from '../faults.ts';
import { type Reach, reachOf } from '../reach.ts';
import { Session } from '../session.ts';
import { ignore } from '../waiting.ts';
import { withWorkersBrowser } from '../workers-browser.ts';
import { siteOrPublic } from './addresses.ts';
import { type ConfinedPage, openConfinedPage } from './confined-page.ts';
import { relayInputs } from './input.ts';

const FRAME_MS = 60;
const JPEG_QUALITY = 70;
const INSPECT_MS = 1000;

async function startFrames({ cdp }: ConfinedPage, { size, show, signal }: WindowRequest): Promise<void> {
  cdp.on('Page.screencastFrame', ({ data, sessionId }) => {
    show(data);
    // Chromium encodes no more frames while these wait to be acknowledged.
    setTimeout(() => void cdp.send('Page.screencastFrameAck', { sessionId }).catch(ignore), FRAME_MS);
  });
  const format = { format: 'jpeg', quality: JPEG_QUALITY, maxWidth: size.width, maxHeight: size.height } as const;
  // Chromium refuses while one document replaces another. A dead browser is reported by the page itself.
  while (!signal.aborted && !(await cdp.send('Page.startScreencast', format).catch(ignore))) await sleep(FRAME_MS);
}

/** The frame that ends an animation may be among those that Chromium skipped, so a still page is pictured again. */
async function keepWatching(window: ConfinedPage, { show, signal }: WindowRequest): Promise<void> {
  for (; !signal.aborted; await sleep(INSPECT_MS)) {
    await window.inspect();
    await window.cdp
      .send('Page.captureScreenshot', { format: 'jpeg', quality: JPEG_QUALITY })
      .then(({ data }) => show(data), ignore);
  }
}

export async function showIn(browser: Browser, reach: Reach, timeoutMs: number, request: WindowRequest) {
  const session = await Session.open(browser, request.exit.proxy, reach, { viewport: request.size });
  const over = new AbortController();
  const during = { ...request, signal: over.signal };
  let forget = ignore;
  let late: NodeJS.Timeout | undefined;
  try {
    return await new Promise<WindowResult>((ended, failed) => {
      forget = onAbort(request.signal, () => failed(cancelled()));
      late = setTimeout(failed, timeoutMs, new FaultError('timeout', `The page did not arrive in ${timeoutMs} ms`));
      async function run() {
        await session.cookies.load(request.exit.cookies);
        let drawn = ignore;
        const firstDrawn = new Promise<void>((resolve) => (drawn = resolve));
        const window = await openConfinedPage(session, request, { drawn, ended, failed });
        window.load();
        await firstDrawn;
        await window.page.waitForURL(/^http/, { waitUntil: 'commit', timeout: 0 });
        clearTimeout(late);
        await Promise.all([startFrames(window, during), relayInputs(window, during), keepWatching(window, during)]);
      }
      run().catch(failed);
    });
  } finally {
    over.abort();
    forget();
    clearTimeout(late);
    await session.close();
  }
}

export const showChallenge: ShowChallenge = (settings, request) =>
  withWorkersBrowser(settings, ({ browser }) =>
    showIn(browser, siteOrPublic(reachOf(settings)), settings.PAGE_TIMEOUT_MS, request),
  ).catch(toFault);
