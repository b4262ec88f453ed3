/** Shows a challenge to a person. Nothing here answers it: this only watches for the moment when it is gone. */
import { setTimeout as sleep } from 'node:timers/promises';

import {
  type Cookie,
  type Fault,
  type FetchRequest,
  isPastChallenge,
  OperatorError,
  type Settings,
  unlessAborted,
} from '@zamer/domain';
import { message } from '@zamer/messages';
import type { Response } from 'playwright-core';

import { launchChromium } from './chromium.ts';
import { hasDisplay } from './display.ts';
import { findBrowser } from './executable.ts';
import { cancelled, FaultError, headline, toFault } from './faults.ts';
import { reachOf, type ReachSettings } from './reach.ts';
import { staysOnSite } from './response.ts';
import { Session } from './session.ts';

export type ChallengeSettings = ReachSettings & Pick<Settings, 'BROWSER_PATH' | 'PAGE_TIMEOUT_MS'>;
export type ChallengeRequest = FetchRequest;
export type ChallengeResult = { kind: 'cleared'; cookies: Cookie[] } | { kind: 'abandoned' } | Fault;

const POLL_MS = 400;

async function watch(
  session: Session,
  { url, exit, read }: ChallengeRequest,
  timeout: number,
): Promise<ChallengeResult> {
  await session.cookies.load(exit.cookies);
  const window = await session.newPage();
  let latest: Response | undefined;
  window.on('response', (response) => {
    if (response.request().isNavigationRequest() && response.frame() === window.mainFrame()) latest = response;
  });

  const started = performance.now();
  try {
    await window.goto(url, { waitUntil: 'commit', timeout });
  } catch (error) {
    if (window.isClosed()) return { kind: 'abandoned' };
    const code = /net::\w+/.exec(headline(error))?.[0];
    if (!code) throw new FaultError('timeout', `The page did not arrive in ${timeout} ms`);
    // An error status with an empty body is still the site's answer.
    if (!code.includes('RESPONSE_CODE_FAILURE')) throw session.explain(code, started);
  }
  if (latest) session.assertFromSite({ url: latest.url(), status: latest.status() }, started);

  let bodyRead: Response | undefined;
  for (; !window.isClosed(); await sleep(POLL_MS)) {
    const response = latest;
    if (!response || !staysOnSite(url, response.url())) continue;
    // The body first, since rendering loses the embedded state; then the DOM, which the person's answer may change.
    const html = await (response === bodyRead ? window.content() : response.text()).catch(() => '');
    bodyRead = response;
    if (html && isPastChallenge(read({ html, status: response.status(), url: response.url() }))) {
      return { kind: 'cleared', cookies: await session.cookies.read() };
    }
  }
  return { kind: 'abandoned' };
}

export async function openChallenge(settings: ChallengeSettings, request: ChallengeRequest): Promise<ChallengeResult> {
  if (!hasDisplay()) throw new OperatorError(message('challenges.noScreen'));
  if (request.signal.aborted) return toFault(cancelled());
  const reach = reachOf(settings);
  const executable = await findBrowser({ BROWSER_PATH: settings.BROWSER_PATH, BROWSER_HEADLESS: false });
  const chromium = await launchChromium({ executable, headless: false, attended: true, display: undefined, reach });
  let session: Session | undefined;
  try {
    session = await Session.open(chromium.browser, request.exit.proxy, reach, { viewport: null });
    return await unlessAborted(request.signal, watch(session, request, settings.PAGE_TIMEOUT_MS));
  } catch (error) {
    return toFault(request.signal.aborted ? cancelled() : error);
  } finally {
    await chromium.close();
    await session?.close();
  }
}
