/** A page that draws the challenge and nothing else. Each document is judged between the network and the renderer. */
import type { FetchRequest, WindowResult } from '@zamer/domain';
import type { CDPSession, Page } from 'playwright-core';

import { FaultError } from '../faults.ts';
import { decode, type Header, redirectTarget, type ResponseHead, staysOnSite } from '../response.ts';
import type { Session } from '../session.ts';
import { ignore } from '../waiting.ts';
import { isChallengeAddress, mayRequest, treatmentOf } from './navigation.ts';

/** A page that keeps reloading itself would otherwise spend requests for as long as the window is open. */
const MOST_REQUESTS = 40;
const ENCODING_OR_EFFECT = /^(content-(encoding|length|type|disposition)|transfer-encoding|set-cookie|location)$/i;
/** No pop-ups, downloads or dialogs, here and in every frame below. */
const NO_WAY_OUT = { name: 'content-security-policy', value: 'sandbox allow-scripts allow-same-origin allow-forms' };

/** Runs in every frame, since a vendor's frame has links of its own and its requests do not pass through this page. */
const NO_LINKS = `addEventListener('click', (event) => {
  const link = event.composedPath().find((node) => node.matches?.('a[href], area[href]'));
  const leaves = link && link.protocol !== 'javascript:' && String(link.href).split('#')[0] !== location.href.split('#')[0];
  if (leaves) event.preventDefault();
}, true)`;

interface Paused {
  requestId: string;
  frameId: string;
  redirectedRequestId?: string;
  request: { url: string; method: string };
  responseErrorReason?: string;
  responseStatusCode?: number;
  responseHeaders?: Header[];
}

export interface ConfinedPage {
  page: Page;
  cdp: CDPSession;
  /** Requests the challenge's address. */
  load(): void;
  /** Looks whether the drawn challenge has replaced itself with the site's page. */
  inspect(): Promise<void>;
}

export interface Listeners {
  drawn: () => void;
  ended: (result: WindowResult) => void;
  failed: (error: unknown) => void;
}

export async function openConfinedPage(
  session: Session,
  { url: challenge, read }: Pick<FetchRequest, 'url' | 'read'>,
  on: Listeners,
): Promise<ConfinedPage> {
  await session.context.addInitScript(NO_LINKS);
  const page = await session.newPage();
  const cdp = await session.context.newCDPSession(page);
  const mainFrame = (await cdp.send('Page.getFrameTree')).frameTree.frame.id;
  const opened = performance.now();
  let requests = 0;
  let asked = false;
  let cookiesWhenDrawn = await session.cookies.read();

  const load = () => void cdp.send('Page.navigate', { url: challenge }).catch(on.failed);
  const pass = (requestId: string) => cdp.send('Fetch.continueRequest', { requestId }).then(ignore, ignore);
  // An aborted navigation leaves the page as it was.
  const refuse = (requestId: string) =>
    cdp.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }).then(ignore, ignore);
  const cleared = async () => on.ended({ kind: 'cleared', cookies: await session.cookies.read() });

  async function judgeRequest({ requestId, request, redirectedRequestId }: Paused): Promise<void> {
    const redirected = redirectedRequestId !== undefined;
    if (!mayRequest(challenge, { ...request, redirected })) {
      await refuse(requestId);
      if (redirected && asked) throw new FaultError('bad_response', 'The site redirected to another host');
      // A challenge that was passed may send its visitor to the home page. New cookies tell that from a stray click.
      if (staysOnSite(challenge, request.url) && (await session.cookies.changesFrom(cookiesWhenDrawn))) load();
      return;
    }
    if (++requests > MOST_REQUESTS) {
      throw new FaultError('bad_response', `The page was loaded ${MOST_REQUESTS} times and still shows a challenge`);
    }
    asked = (redirected && asked) || (request.method === 'GET' && isChallengeAddress(challenge, request.url));
    await pass(requestId);
  }

  async function draw(requestId: string, { status, headers }: ResponseHead, html: string): Promise<void> {
    cookiesWhenDrawn = await session.cookies.read();
    const responseHeaders = [
      ...headers.filter(({ name }) => !ENCODING_OR_EFFECT.test(name)),
      { name: 'content-type', value: 'text/html; charset=utf-8' },
      NO_WAY_OUT,
    ];
    const body = Buffer.from(html).toString('base64');
    await cdp
      .send('Fetch.fulfillRequest', {
        requestId,
        responseCode: status,
        responsePhrase: 'Replayed',
        responseHeaders,
        body,
      })
      .then(on.drawn, ignore);
  }

  async function judgeResponse(requestId: string, head: ResponseHead): Promise<void> {
    session.assertFromSite(head, opened);
    if (redirectTarget(head) !== null) return pass(requestId);
    const answersChallenge = asked;
    // A later navigation cancels this one, and its body with it.
    const reply = await cdp.send('Fetch.getResponseBody', { requestId }).catch(ignore);
    if (!reply) return refuse(requestId);
    const html = reply.base64Encoded ? decode(head, Buffer.from(reply.body, 'base64')) : reply.body;
    const treatment = treatmentOf(read({ html, status: head.status, url: head.url }), answersChallenge);
    if (treatment === 'draw') return draw(requestId, head, html);
    await refuse(requestId);
    if (treatment === 'cleared') return cleared();
    return treatment === 'refused' ? on.ended({ kind: 'refused', status: head.status }) : load();
  }

  function judge(paused: Paused): Promise<void> {
    const { requestId, request, responseStatusCode: status } = paused;
    // A failure is passed on because only then does Chromium name its cause.
    if (paused.frameId !== mainFrame || paused.responseErrorReason) return pass(requestId);
    if (status === undefined) return judgeRequest(paused);
    return judgeResponse(requestId, { url: request.url, status, headers: paused.responseHeaders ?? [] });
  }

  cdp.on('Fetch.requestPaused', (paused) => {
    judge(paused).catch((error: unknown) => refuse(paused.requestId).then(() => on.failed(error)));
  });
  page.on('requestfailed', (request) => {
    const code = request.failure()?.errorText ?? '';
    const isMain = request.isNavigationRequest() && request.frame() === page.mainFrame();
    if (isMain && code !== 'net::ERR_ABORTED') on.failed(session.explain(code, opened));
  });
  // With a listener, Playwright keeps the file picker from opening.
  page.on('filechooser', ignore);
  page.on('crash', () => on.failed(new Error('The tab crashed')));
  page.on('close', () => on.failed(new Error('The browser closed')));
  await cdp.send('Fetch.enable', {
    patterns: [
      { resourceType: 'Document', requestStage: 'Request' },
      { resourceType: 'Document', requestStage: 'Response' },
    ],
  });

  let inspected = '';
  async function inspect(): Promise<void> {
    const html = await page.content().catch(() => inspected);
    if (html === inspected) return;
    inspected = html;
    if (treatmentOf(read({ html, status: null, url: challenge }), true) === 'cleared') await cleared();
  }

  return { page, cdp, load, inspect };
}
