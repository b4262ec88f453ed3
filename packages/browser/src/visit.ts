/** One address in one tab: read the body, and draw it only when that can add something. */
import { setTimeout as sleep } from 'node:timers/promises';

import type { FetchRequest, Html, Page } from '@zamer/domain';

import { header } from './response.ts';
import type { HeldDocument, Tab } from './tab.ts';
import { ignore, LATE, unlessLate } from './waiting.ts';

const LOAD_MS = 8000;
const DRAW_AFTER_LOAD_MS = 2000;
const SCRIPT_CHECK_MS = 10_000;
const MAX_CHECK_RELOADS = 2;
const POLL_MS = 250;
const SNAPSHOT_MS = 2000;

export interface Reading {
  page: Page;
  status: number;
  url: string;
  html: Html;
  retryAfter: string | null;
  /** The body was not recognised, but what its scripts drew was. */
  neededDrawing: boolean;
}

export interface VisitPlan {
  url: string;
  read: FetchRequest['read'];
  /** Draw even a recognised page, so that its scripts run. */
  drawAlways: boolean;
  revalidate: boolean;
  /** The `performance.now()` at which to stop waiting for scripts and go with what has been read. */
  patienceEnds: number;
  /** Resolves when a page may be drawn. */
  turnToDraw: () => Promise<void>;
}

const isScriptCheck = (page: Page) => page.kind === 'challenge' && page.form === 'script_check';
const isSettled = (page: Page) => page.kind !== 'unknown' && !isScriptCheck(page);
const hasScripts = (html: Html) => /<script|\sonload\s*=/i.test(String(html));

function readBody(document: HeldDocument, { read }: VisitPlan): Reading {
  const { html, status, url } = document;
  const retryAfter = header(document, 'retry-after');
  return { page: read({ html, status, url }), status, url, html, retryAfter, neededDrawing: false };
}

/** Reads the DOM whenever it has changed, until it is recognised or `waiting` says to stop. */
async function watchDom(tab: Tab, body: Reading, plan: VisitPlan, waiting: () => boolean): Promise<Reading | null> {
  let seen = String(body.html);
  do {
    const html = await unlessLate(Math.min(SNAPSHOT_MS, plan.patienceEnds - performance.now()), tab.content());
    if (html !== LATE && html !== null && html !== seen) {
      seen = html;
      const page = plan.read({ html, status: body.status, url: body.url });
      if (isSettled(page)) return { ...body, page, html, neededDrawing: body.page.kind === 'unknown' };
    }
    await sleep(POLL_MS);
  } while (waiting());
  return null;
}

export async function visit(tab: Tab, plan: VisitPlan): Promise<Reading> {
  const patience = (ms: number) => Math.min(ms, plan.patienceEnds - performance.now());
  const during = (ms: number) => {
    const end = performance.now() + patience(ms);
    return () => performance.now() < end && !tab.isClosed;
  };

  let document = await tab.navigate(plan.url, plan.revalidate);
  for (let reloads = 0; ; reloads++) {
    const body = readBody(document, plan);
    const wanted = isSettled(body.page) ? plan.drawAlways && body.html.length > 0 : hasScripts(body.html);
    // A check is small and waits for no turn: left undrawn, it would be reported as a challenge.
    const mayDraw = async () =>
      isScriptCheck(body.page)
        ? reloads < MAX_CHECK_RELOADS
        : (await unlessLate(patience(Infinity), plan.turnToDraw())) !== LATE;
    if (!wanted || !(await mayDraw())) {
      await tab.drop(document);
      return body;
    }

    if (!isScriptCheck(body.page)) {
      const { loaded } = await tab.draw(document);
      await unlessLate(patience(LOAD_MS), loaded);
      if (isSettled(body.page)) return body;
      return (await watchDom(tab, body, plan, during(DRAW_AFTER_LOAD_MS))) ?? body;
    }

    // The check is the only page that may ask for another: it passes by loading the address again.
    const reload = tab.expectDocument(body.url);
    let reloaded = false;
    const arrived = reload.catch(ignore).then(() => void (reloaded = true));
    await tab.draw(document);
    const inTime = during(SCRIPT_CHECK_MS);
    const drawn = await Promise.race([arrived, watchDom(tab, body, plan, () => !reloaded && inTime())]);
    if (!reloaded && !tab.isNavigating) return drawn ?? body;
    document = await reload;
  }
}
