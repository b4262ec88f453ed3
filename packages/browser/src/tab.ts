/**
 * A tab that stops every document between the network and the renderer. The request is a real navigation, with the
 * browser's own headers and cookies; whether the answer is then drawn or dropped is the caller's choice.
 */
import type { BrowserContext, CDPSession, Page } from 'playwright-core';

import { FaultError } from './faults.ts';
import type { RelayLogin } from './relay.ts';
import {
  decode,
  type Header,
  header,
  isCutShort,
  MAX_BODY_BYTES,
  MAX_REDIRECTS,
  redirectTarget,
  type ResponseHead,
  staysOnSite,
  whyNotAPage,
} from './response.ts';
import { ignore, unlessLate } from './waiting.ts';

const SILENCE_MS = 1000;
const ICON_MS = 5000;
const NOT_LOADED = ['Image', 'Font', 'Media', 'Ping', 'Other'] as const;
/** The site's own check may set its cookies through these. */
const LOADED_FOR_A_CHECK = new Set(['Image', 'Ping']);
/** Any browser with a window asks for a page's icon, and a headless one never does. */
const LOAD_ICON = `new Promise((done) => {
  const icon = new Image();
  icon.onload = icon.onerror = () => done();
  icon.src = document.querySelector('link[rel~=icon]')?.href ?? '/favicon.ico';
})`;
/** These describe the bytes on the wire, or have had their effect already. */
const NOT_REPLAYED = /^(content-(encoding|length|type)|transfer-encoding|set-cookie|refresh|location)$/i;
/** A headed browser asks for the icon after the load event, when interception may have ended with the tab. */
const NO_ICON = { name: 'content-security-policy', value: 'img-src data: blob:' };

interface Paused {
  requestId: string;
  frameId: string;
  resourceType: string;
  request: { url: string; headers: Record<string, string> };
  responseErrorReason?: string;
  responseStatusCode?: number;
  responseHeaders?: Header[];
}

/** A response that waits for `Tab.draw` or `Tab.drop`. */
export interface HeldDocument extends ResponseHead {
  requestId: string;
  /** In UTF-8, whatever it came in. */
  html: Buffer;
}

/** A navigation that got no response, with Chromium's `net::ERR_…` code as its message. */
export class NavigationError extends Error {}

interface Expectation {
  url: string;
  revalidate: boolean;
  requests: number;
  /** No request leaves before this has resolved. */
  permit?: () => Promise<void>;
  resolve(document: HeldDocument): void;
  reject(error: unknown): void;
}

/** The CBOR pipe hands over what was read as a Buffer, and the JSON one as a string. */
function bytesOf(data: string | Buffer, base64Encoded = false): Buffer {
  if (base64Encoded) return Buffer.from(String(data), 'base64');
  return typeof data === 'string' ? Buffer.from(data) : data;
}

export class Tab {
  readonly #page: Page;
  readonly #cdp: CDPSession;
  readonly #frameId: string;
  /** While this is null, no document may be requested. */
  #expected: Expectation | null = null;
  #navigation: Promise<unknown> = Promise.resolve();
  #drawn = false;
  /** The page that is drawn is a check. */
  #checking = false;
  /** Called before each document is requested. It throws if none may be. */
  #count: () => Promise<void> = () => Promise.resolve();

  static async open(context: BrowserContext, relay: RelayLogin | undefined): Promise<Tab> {
    const page = await context.newPage();
    const cdp = await context.newCDPSession(page);
    const { frameTree } = await cdp.send('Page.getFrameTree');
    const tab = new Tab(page, cdp, frameTree.frame.id, relay);
    // Playwright's own `route` would turn the HTTP cache off.
    await cdp.send('Fetch.enable', {
      handleAuthRequests: true,
      patterns: [
        { resourceType: 'Document', requestStage: 'Request' },
        { resourceType: 'Document', requestStage: 'Response' },
        ...NOT_LOADED.map((resourceType) => ({ resourceType })),
      ],
    });
    return tab;
  }

  private constructor(page: Page, cdp: CDPSession, frameId: string, relay: RelayLogin | undefined) {
    this.#page = page;
    this.#cdp = cdp;
    this.#frameId = frameId;
    const fail = (error: unknown) => this.#expected?.reject(error);
    cdp.on('Fetch.requestPaused', (paused) => {
      const expected = this.#expected;
      this.#decide(paused).catch((error: unknown) => {
        if (this.#isMain(paused)) expected?.reject(error);
        // Chromium would carry on with a request that is still paused when its tab's interception ends.
        return this.#refuse(paused.requestId);
      });
    });
    cdp.on('Fetch.authRequired', ({ requestId, authChallenge: { source, realm } }) => {
      const authChallengeResponse =
        source === 'Proxy' && realm === relay?.realm
          ? ({ response: 'ProvideCredentials', username: 'browser', password: relay.password } as const)
          : ({ response: 'CancelAuth' } as const);
      cdp.send('Fetch.continueWithAuth', { requestId, authChallengeResponse }).catch(ignore);
    });
    page.on('requestfailed', (request) => {
      const code = request.failure()?.errorText ?? '';
      const ours = request.isNavigationRequest() && request.frame() === page.mainFrame();
      if (this.#drawn && ours && code !== 'net::ERR_ABORTED') fail(new NavigationError(code));
    });
    page.on('crash', () => {
      fail(new Error('The tab crashed'));
      void this.close();
    });
    page.on('close', () => fail(new Error('The browser closed')));
    page.on('popup', (popup) => void popup.close().catch(ignore));
  }

  get isClosed(): boolean {
    return this.#page.isClosed();
  }

  /** True while the tab has drawn nothing, so that it runs no script and can serve again. */
  get isBlank(): boolean {
    return !this.#drawn && !this.isClosed;
  }

  /** The drawn page has asked for another document, which has yet to arrive. */
  get isNavigating(): boolean {
    return (this.#expected?.requests ?? 0) > 0;
  }

  navigate(url: string, revalidate: boolean, mayGoOn?: () => Promise<boolean>): Promise<HeldDocument> {
    let requests = 0;
    this.#count = async () => {
      if (requests++ > 0 && mayGoOn && !(await mayGoOn()))
        throw new FaultError('cancelled', 'No further request was allowed');
    };
    const arrival = this.#expect({ url, revalidate });
    const expected = this.#expected!;
    this.#navigation = this.#cdp.send('Page.navigate', { url }).then(
      ({ errorText }) => expected.reject(new NavigationError(errorText ?? 'net::ERR_INVALID_URL')),
      (error: unknown) => expected.reject(error),
    );
    return arrival;
  }

  async drop({ requestId }: HeldDocument): Promise<void> {
    await this.#refuse(requestId);
    await this.#navigation;
  }

  /** Hands the document to the renderer without asking the site again. `loaded` settles with its load event. */
  async draw(document: HeldDocument): Promise<{ loaded: Promise<unknown> }> {
    this.#checking = false;
    return this.#replay(document, [NO_ICON]);
  }

  /**
   * Draws one of the site's own checks with all that it loads. It is the only page that may ask for another, since it
   * passes by loading the address again. That request leaves once `permit` has resolved, and `reloaded` is its answer.
   */
  async runCheck(document: HeldDocument, permit: () => Promise<void>): Promise<{ reloaded: Promise<HeldDocument> }> {
    this.#checking = true;
    const icon = new Promise((resolve) => this.#page.once('domcontentloaded', resolve))
      .then(() => this.#cdp.send('Runtime.evaluate', { expression: LOAD_ICON, awaitPromise: true }))
      .catch(ignore);
    const reloaded = this.#expect({
      url: document.url,
      revalidate: false,
      permit: () => unlessLate(ICON_MS, icon).then(permit),
    });
    reloaded.catch(ignore);
    await this.#replay(
      document,
      document.headers.filter(({ name }) => name.toLowerCase() === 'refresh'),
    );
    return { reloaded };
  }

  /** The DOM as it stands, or null when it cannot be had just now. */
  async content(): Promise<string | null> {
    const html = await this.#page.content().catch(() => null);
    return html !== null && html.length <= MAX_BODY_BYTES ? html : null;
  }

  async close(): Promise<void> {
    if (this.#drawn) {
      // Interception ends before the page's parting handlers run, so they must not run at all.
      await unlessLate(
        SILENCE_MS,
        this.#cdp.send('Emulation.setScriptExecutionDisabled', { value: true }).catch(ignore),
      );
    }
    await this.#page.close().catch(ignore);
  }

  /** Lets one navigation on the site of `url` through. */
  #expect(wanted: Pick<Expectation, 'url' | 'revalidate' | 'permit'>): Promise<HeldDocument> {
    return new Promise((resolve, reject) => (this.#expected = { ...wanted, requests: 0, resolve, reject }));
  }

  async #replay({ requestId, status, headers, html }: HeldDocument, more: Header[]) {
    this.#drawn = true;
    const loaded = new Promise((resolve) => this.#page.once('load', resolve));
    await this.#cdp.send('Fetch.fulfillRequest', {
      requestId,
      responseCode: status,
      responsePhrase: 'Replayed',
      responseHeaders: [
        ...headers.filter(({ name }) => !NOT_REPLAYED.test(name)),
        { name: 'content-type', value: 'text/html; charset=utf-8' },
        ...more,
      ],
      body: html.toString('base64'),
    });
    return { loaded };
  }

  #isMain({ resourceType, frameId }: Paused): boolean {
    return resourceType === 'Document' && frameId === this.#frameId;
  }

  async #decide(paused: Paused): Promise<void> {
    const { requestId, request, responseStatusCode: status } = paused;
    const expected = this.#expected;
    if (!expected || paused.resourceType !== 'Document') {
      // "Other" is the favicon, but also the script of a worker, which a script check may need.
      const isScript = paused.resourceType === 'Other' && !request.headers.Accept?.startsWith('image/');
      const isWanted = isScript || (this.#checking && LOADED_FOR_A_CHECK.has(paused.resourceType));
      return isWanted ? this.#pass(requestId) : this.#refuse(requestId);
    }
    // A failure is passed on because only then does Chromium name its cause.
    if (!this.#isMain(paused) || paused.responseErrorReason) return this.#pass(requestId);

    if (status === undefined) {
      if (!staysOnSite(expected.url, request.url)) return this.#refuse(requestId);
      expected.requests += 1;
      if (expected.permit) {
        // A page may ask again while it waits, which withdraws its earlier request. They share one permit.
        const permitted = expected.permit();
        expected.permit = () => permitted;
        await permitted;
        await this.#count();
        return this.#pass(requestId).catch(ignore);
      }
      await this.#count();
      const headers = { ...request.headers, 'Cache-Control': 'max-age=0' };
      return this.#pass(requestId, expected.revalidate ? headers : undefined);
    }

    const head = { url: request.url, status, headers: paused.responseHeaders ?? [] };
    const target = redirectTarget(head);
    if (target === null) {
      const html = await this.#takeBody(requestId, head);
      this.#expected = null;
      return expected.resolve({ ...head, requestId, html });
    }
    if (!staysOnSite(head.url, target)) {
      throw new FaultError('bad_response', `The site redirected to another host: ${target.slice(0, 200)}`);
    }
    if (expected.requests > MAX_REDIRECTS) {
      throw new FaultError('bad_response', `The site redirected more than ${MAX_REDIRECTS} times`);
    }
    return this.#pass(requestId);
  }

  async #takeBody(requestId: string, head: ResponseHead): Promise<Buffer> {
    const other = whyNotAPage(head);
    if (other) throw new FaultError('bad_response', `The answer is ${other}, not a page`);
    const tooLarge = () => new FaultError('bad_response', `The page is larger than ${MAX_BODY_BYTES / 2 ** 20} MB`);
    if (Number(header(head, 'content-length')) > MAX_BODY_BYTES) throw tooLarge();

    // One read waits for the whole body or for the limit, which `Fetch.getResponseBody` would not keep to.
    const { stream: handle } = await this.#cdp.send('Fetch.takeResponseBodyAsStream', { requestId });
    const { data, base64Encoded } = await this.#cdp.send('IO.read', { handle, size: MAX_BODY_BYTES + 1 });
    this.#cdp.send('IO.close', { handle }).catch(ignore);
    const body = bytesOf(data, base64Encoded);
    if (body.length > MAX_BODY_BYTES) throw tooLarge();
    const html = base64Encoded ? Buffer.from(decode(head, body)) : body;
    if (isCutShort(head, html, body.length))
      throw new FaultError('reset', `The page broke off after ${body.length} bytes`);
    return html;
  }

  async #pass(requestId: string, replaced?: Record<string, string>): Promise<void> {
    const headers = replaced && Object.entries(replaced).map(([name, value]) => ({ name, value }));
    await this.#cdp.send('Fetch.continueRequest', { requestId, headers });
  }

  /** An aborted navigation leaves no error page behind, and so nothing that could reload itself. */
  async #refuse(requestId: string): Promise<void> {
    await this.#cdp.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }).catch(ignore);
  }
}
