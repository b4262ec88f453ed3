/** One address in one tab: read the body, and draw it only when that can add something. */
import { setTimeout as sleep } from 'node:timers/promises';

import type { FetchRequest, Html, Page } from '@zamer/domain';

import { header } from './response.ts';
import type { HeldDocument, Tab } from './tab.ts';
import { ignore, LATE, unlessLate } from './waiting.ts';

const LOAD_MS = 8000;
const DRAW_AFTER_LOAD_MS = 2000;
const CHECK_MS = 10_000;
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
  mayGoOn?: FetchRequest['mayGoOn'];
  /** Draw even a recognised page, so that its scripts run. */
  drawAlways: boolean;
  revalidate: boolean;
  /** Milliseconds until it is time to stop waiting for scripts and go with what has been read. */
  patienceLeft: () => number;
  /** Resolves when a page may be drawn. */
  turnToDraw: () => Promise<void>;
  /** Resolves when a check may load the address again. */
  turnToReload: () => Promise<void>;
}

/** The site's own checks, which a browser passes unaided: the proof of work, and the loading page. */
const isCheck = (page: Page) =>
  page.kind === 'soft_block' || (page.kind === 'challenge' && page.form === 'script_check');
const isSettled = (page: Page) => page.kind !== 'unknown' && !isCheck(page);
const mayChange = ({ page, html }: Reading) => page.kind === 'soft_block' || /<script|\sonload\s*=/i.test(String(html));

function readBody(document: HeldDocument, { read }: VisitPlan): Reading {
  const { html, status, url } = document;
  const retryAfter = header(document, 'retry-after');
  return { page: read({ html, status, url }), status, url, html, retryAfter, neededDrawing: false };
}

/** Reads the DOM whenever it has changed, until it is recognised or `waiting` says to stop. */
async function watchDom(tab: Tab, body: Reading, plan: VisitPlan, waiting: () => boolean): Promise<Reading | null> {
  let seen = String(body.html);
  do {
    const html = await unlessLate(Math.min(SNAPSHOT_MS, plan.patienceLeft()), tab.content());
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
  const patience = (ms: number) => Math.min(ms, plan.patienceLeft());
  const during = (ms: number) => {
    const end = performance.now() + patience(ms);
    return () => performance.now() < end && !tab.isClosed;
  };

  let document = await tab.navigate(plan.url, plan.revalidate, plan.mayGoOn);
  for (let reloads = 0; ; reloads++) {
    const body = readBody(document, plan);
    const wanted = isSettled(body.page) ? plan.drawAlways && body.html.length > 0 : mayChange(body);
    // A check is small and waits for no turn: left undrawn, it would be reported as a challenge.
    const mayDraw = async () =>
      isCheck(body.page)
        ? reloads < MAX_CHECK_RELOADS
        : (await unlessLate(patience(Infinity), plan.turnToDraw())) !== LATE;
    if (!wanted || !(await mayDraw())) {
      await tab.drop(document);
      return body;
    }

    if (!isCheck(body.page)) {
      const { loaded } = await tab.draw(document);
      await unlessLate(patience(LOAD_MS), loaded);
      if (isSettled(body.page)) return body;
      return (await watchDom(tab, body, plan, during(DRAW_AFTER_LOAD_MS))) ?? body;
    }

    const { reloaded: reload } = await tab.runCheck(document, plan.turnToReload);
    let reloaded = false;
    const arrived = reload.catch(ignore).then(() => void (reloaded = true));
    const inTime = during(CHECK_MS);
    const drawn = await Promise.race([arrived, watchDom(tab, body, plan, () => !reloaded && inTime())]);
    if (!reloaded && !tab.isNavigating) return drawn ?? body;
    document = await reload;
  }
}
