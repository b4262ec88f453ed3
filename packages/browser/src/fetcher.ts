import { setFlagsFromString } from 'node:v8';

import {
  type Answer,
  type Fault,
  type Fetcher,
  type FetchRequest,
  type FetchResult,
  type Log,
  onAbort,
  type Settings,
  unlessAborted,
} from '@zamer/domain';
import { Semaphore } from 'async-mutex';

import { launchChromium } from './chromium.ts';
import { Deadline } from './deadline.ts';
import { hasDisplay, startDisplay } from './display.ts';
import { type ExecutableSettings, findBrowser } from './executable.ts';
import { cancelled, FaultError, toFault } from './faults.ts';
import { reachOf, type ReachSettings } from './reach.ts';
import { staysOnSite } from './response.ts';
import type { Session } from './session.ts';
import { type Borrowed, Sessions } from './sessions.ts';
import { NavigationError } from './tab.ts';
import { visit } from './visit.ts';
import { ignore } from './waiting.ts';

export type FetcherSettings = ReachSettings &
  ExecutableSettings &
  Pick<Settings, 'BROWSER_MODE' | 'PAGE_TIMEOUT_MS' | 'TOTAL_BROWSER_WORKERS'>;

/** A drawn page takes several times the memory of a blank tab. */
const DRAWN_AT_ONCE = 3;
/** Scripts get this share of the page timeout, so that a body already read is not lost to them. */
const PATIENCE = 0.7;
const UNREADABLE_BODIES_BEFORE_FULL = 5;
const MIN_SESSIONS = 4;

const castsDoubt = ({ fault }: Fault) => fault === 'timeout' || fault === 'browser_failed';

class BrowserFetcher implements Fetcher {
  readonly #settings: FetcherSettings;
  readonly #log: Log;
  readonly #launch: () => Promise<Sessions>;
  readonly #afterClose: () => Promise<void>;
  readonly #drawing = new Semaphore(DRAWN_AT_ONCE);
  readonly #inFlight = new Set<AbortController>();
  #running: Sessions;
  #relaunching: Promise<Sessions> | null = null;
  #hung = false;
  #closing: Promise<void> | null = null;
  #mode: Settings['BROWSER_MODE'];
  #unreadableBodies = 0;

  constructor(
    settings: FetcherSettings,
    log: Log,
    first: Sessions,
    launch: () => Promise<Sessions>,
    afterClose: () => Promise<void>,
  ) {
    this.#settings = settings;
    this.#log = log;
    this.#running = first;
    this.#launch = launch;
    this.#afterClose = afterClose;
    this.#mode = settings.BROWSER_MODE;
  }

  async fetch(request: FetchRequest): Promise<FetchResult> {
    if (this.#closing || request.signal.aborted) return toFault(cancelled());
    const { AVITO_BASE_URL: site, PAGE_TIMEOUT_MS: limit } = this.#settings;
    if (!URL.canParse(request.url) || !staysOnSite(site, request.url)) {
      return toFault(new FaultError('bad_response', `${request.url} is not an address on ${site}`));
    }

    const stop = new AbortController();
    const timeout = new FaultError('timeout', `The page did not arrive in ${limit} ms`);
    const deadline = new Deadline(limit, () => stop.abort(timeout));
    const forget = onAbort(request.signal, () => stop.abort(cancelled()));
    const died = () => stop.abort(new Error('The browser stopped during the page'));
    this.#inFlight.add(stop);
    let sessions: Sessions | undefined;
    let borrowed: Borrowed | undefined;
    let result: FetchResult;
    try {
      sessions = await unlessAborted(stop.signal, this.#liveSessions());
      sessions.chromium.browser.on('disconnected', died);
      borrowed = sessions.borrow(request.exit);
      const loading = borrowed.session.then((session) => this.#load(session, request, deadline, stop.signal));
      result = await unlessAborted(stop.signal, loading);
    } catch (error) {
      result = await this.#blame(toFault(error), sessions, request.signal);
    }
    deadline.end();
    forget();
    this.#inFlight.delete(stop);
    sessions?.chromium.browser.off('disconnected', died);
    // After a timeout the context may hold a dead connection, which the next page would wait on as well.
    borrowed?.giveBack(result.kind === 'answer' || !castsDoubt(result));
    return result;
  }

  openExitIds(): string[] {
    return this.#isAlive() ? this.#running.exitIds() : [];
  }

  close(): Promise<void> {
    return (this.#closing ??= (async () => {
      for (const stop of this.#inFlight) stop.abort(cancelled());
      await this.#relaunching?.catch(ignore);
      await this.#running.close('close');
      await this.#afterClose();
    })());
  }

  async #load(session: Session, request: FetchRequest, deadline: Deadline, signal: AbortSignal): Promise<Answer> {
    const { url, exit, read } = request;
    await session.cookies.load(exit.cookies);
    const tab = await session.takeTab();
    const forget = onAbort(signal, () => void tab.close());
    const started = performance.now();
    let turn: ReturnType<Semaphore['acquire']> | undefined;
    try {
      signal.throwIfAborted();
      const visiting = visit(tab, {
        url,
        read: (source) => {
          session.assertFromSite({ url: source.url ?? url, status: source.status ?? 0 }, started);
          return read(source);
        },
        mayGoOn: request.mayGoOn,
        drawAlways: this.#mode === 'full' || exit.cookies === null,
        revalidate: session.revisits(url),
        patienceLeft: () => deadline.until(PATIENCE),
        async turnToReload() {
          if (request.mayReload && !(await deadline.notCounting(request.mayReload(signal)))) throw cancelled();
        },
        turnToDraw: () => (turn ??= this.#drawing.acquire()).then(() => undefined),
      });
      const { neededDrawing, ...reading } = await unlessAborted(signal, visiting);
      forget();
      if (reading.page.kind === 'catalog' || reading.page.kind === 'card') this.#noteReadable(neededDrawing);
      await session.returnTab(tab);
      return { kind: 'answer', ...reading, cookies: await session.cookies.changesFrom(exit.cookies) };
    } catch (error) {
      void tab.close();
      throw error instanceof NavigationError ? session.explain(error.message, started) : error;
    } finally {
      void turn?.then(([, release]) => release());
    }
  }

  #noteReadable(neededDrawing: boolean): void {
    this.#unreadableBodies = neededDrawing ? this.#unreadableBodies + 1 : 0;
    if (this.#mode === 'full' || this.#unreadableBodies < UNREADABLE_BODIES_BEFORE_FULL) return;
    this.#mode = 'full';
    this.#log.warn(
      { pages: this.#unreadableBodies },
      'Pages are readable only once rendered, so this worker moves to BROWSER_MODE=full. The markup may have changed',
    );
  }

  /** A hung browser looks like a slow site, and no proxy should be blamed for it. */
  async #blame(fault: Fault, sessions: Sessions | undefined, signal: AbortSignal): Promise<Fault> {
    if (!castsDoubt(fault)) return fault;
    if (!sessions) return fault.fault === 'timeout' ? toFault(new Error('The browser did not start in time')) : fault;
    const responds = await unlessAborted(signal, sessions.chromium.responds()).catch(() => null);
    if (responds === null) return toFault(cancelled());
    if (responds) return fault;
    if (sessions === this.#running) this.#hung = true;
    void sessions.close('kill');
    return toFault(new Error('The browser died or stopped responding'));
  }

  #isAlive(): boolean {
    return !this.#hung && this.#running.chromium.browser.isConnected();
  }

  async #liveSessions(): Promise<Sessions> {
    if (this.#isAlive()) return this.#running;
    return (this.#relaunching ??= this.#relaunch().finally(() => (this.#relaunching = null)));
  }

  async #relaunch(): Promise<Sessions> {
    this.#log.warn({}, 'The browser died or hung; starting another');
    await this.#running.close('kill');
    this.#running = await this.#launch();
    this.#hung = false;
    return this.#running;
  }
}

/** Starts the browser at once, so that a missing or broken one is an error now and not a fault of every page. */
export async function createFetcher(settings: FetcherSettings, log: Log): Promise<Fetcher> {
  // Each page leaves megabytes of dead text, and by default V8 lets the heap grow fourfold before it collects them.
  // A lower figure costs CPU, since each full collection also throws away the optimised code of the parser's closures.
  setFlagsFromString('--heap-growing-percent=120');
  const reach = reachOf(settings);
  const executable = await findBrowser(settings);
  const headless = settings.BROWSER_HEADLESS;
  const display = headless || hasDisplay() ? undefined : await startDisplay();
  const closeDisplay = async () => display?.close();
  const launch = async () => {
    const chromium = await launchChromium({ executable, headless, attended: false, display: display?.name, reach });
    log.debug({ executable, version: chromium.browser.version() }, 'The browser started');
    return new Sessions(chromium, reach, Math.max(MIN_SESSIONS, settings.TOTAL_BROWSER_WORKERS));
  };
  try {
    return new BrowserFetcher(settings, log, await launch(), launch, closeDisplay);
  } catch (error) {
    await closeDisplay();
    throw error;
  }
}
