import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { cardUrl, fieldCoverage, searchUrl } from '@zamer/avito';
import { createFetcher, createProbe, findBrowser } from '@zamer/browser';
import { describeResult, messageOf, OperatorError, type Page, type Purpose } from '@zamer/domain';
import { readTextFile } from '@zamer/files';
import {
  type Checkup,
  connectQueues,
  hostOf,
  isPooled,
  openCheckup,
  readStatus,
  reloadProxies,
  sweep,
  warmUp,
} from '@zamer/fleet';
import { liftOwnPauses, readPool } from '@zamer/store';

import { loadSettings } from '../environment.ts';
import { EXIT } from '../exit-status.ts';
import { inSession, type Session } from '../session.ts';
import { stopSignal } from '../signals.ts';
import { holdText, print, printJson, TERMINAL_LOG } from '../terminal.ts';

interface Flags {
  proxies?: string;
  save: string;
  json?: boolean;
}

interface Finding {
  check: string;
  ok: boolean;
  detail: string;
  fields?: ReturnType<typeof fieldCoverage>;
  savedPage?: string;
}

type Note = (finding: Finding) => void;

const SEE_PAGE = 'open the saved page to see what the site sent';
const ADVICE: Partial<Record<Page['kind'] | 'none', string>> = {
  none: 'check the network, the proxies and AVITO_BASE_URL',
  empty: 'try `zamer doctor ARTICULUM` with a number that has offers',
  challenge: '`zamer challenges open` lets you answer the captcha',
};

function printFinding({ check, ok, detail, fields = [], savedPage }: Finding): void {
  print(`${ok ? 'ok  ' : 'FAIL'}  ${check.padEnd(9)} ${detail}`);
  for (const { field, read, of, essential } of fields) {
    print(`${' '.repeat(16)}${field.padEnd(18)} ${read} of ${of}${essential && read === 0 ? '  MISSING' : ''}`);
  }
  if (savedPage) print(`${' '.repeat(16)}saved as ${savedPage}`);
}

async function checkPool(session: Session, signal: AbortSignal): Promise<Finding> {
  const { db, settings } = session;
  await reloadProxies(db, settings, readTextFile, TERMINAL_LOG);
  const before = await readPool(db, isPooled(settings));
  if (before.direct) return { check: 'proxies', ok: true, detail: 'none; the direct connection is used' };
  // A small pool is checked whole, and a large one until collection could start.
  await (before.total <= settings.PROBE_CONCURRENCY ? sweep : warmUp)(session, createProbe(settings), signal);
  const { live, total, unchecked, quarantined, challenged, disabled, lastProblem } = await readPool(db, true);
  const detail = `${live} of ${total} live, ${unchecked} unchecked, ${quarantined} quarantined, ${disabled} disabled`;
  const problem = lastProblem ? ` (${lastProblem})` : '';
  const advice = live > 0 ? '' : `; ${challenged > 0 ? ADVICE.challenge : 'see `zamer proxies list`'}`;
  return { check: 'proxies', ok: live > 0, detail: detail + problem + advice };
}

async function checkPages(
  session: Session,
  checkup: Checkup,
  articulum: string,
  folder: string,
  note: Note,
): Promise<void> {
  const { db, settings } = session;

  async function examine(url: string, purpose: Purpose): Promise<Page | null> {
    const check = purpose.kind;
    const sample = await checkup.load(url, purpose);
    if ('waitedFor' in sample) {
      const [hold] = (await readStatus(db, settings, null)).holds;
      note({ check, ok: false, detail: `not tried: ${hold ? holdText(hold) : sample.waitedFor}` });
      return null;
    }
    const { result, outcome, exit } = sample;
    const page = result.kind === 'answer' ? result.page : null;
    const fields = page ? fieldCoverage(page) : [];
    const ok =
      outcome === 'read' && page?.kind !== 'empty' && !fields.some(({ essential, read }) => essential && read === 0);
    const advice = ok ? '' : `; ${ADVICE[page?.kind ?? 'none'] ?? SEE_PAGE}`;
    const finding: Finding = { check, ok, detail: `${describeResult(result)}, exit ${exit}${advice}`, fields };
    if (!ok && result.kind === 'answer') {
      finding.savedPage = join(folder, `zamer-doctor-${check}-${Date.now()}.html`);
      await mkdir(folder, { recursive: true });
      await writeFile(finding.savedPage, result.html);
    }
    note(finding);
    return page;
  }

  const { AVITO_BASE_URL: baseUrl, SEARCH_PATH: path, CATALOG_SORT: sort } = settings;
  const results = await examine(searchUrl({ baseUrl, path, sort, query: articulum, page: 1 }), { kind: 'search' });
  // A removed listing shows nothing about the parser, so up to two more are tried.
  for (const listing of results?.kind === 'catalog' ? results.listings.slice(0, 3) : []) {
    if ((await examine(cardUrl(baseUrl, listing), { kind: 'card', itemId: listing.itemId }))?.kind !== 'removed') break;
  }
}

export async function doctor(articulum: string, flags: Flags): Promise<number> {
  const settings = await loadSettings(flags);
  const signal = stopSignal();
  const findings: Finding[] = [];
  const note: Note = (finding) => {
    findings.push(finding);
    if (!flags.json) printFinding(finding);
  };
  /** A step that cannot go on says why, and the steps that do not need it still run. */
  async function step<T>(check: string, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof OperatorError)) throw error;
      note({ check, ok: false, detail: messageOf(error) });
      return undefined;
    }
  }

  await step('postgres', () =>
    inSession(settings, async (session) => {
      const whose = settings.DATABASE_URL ? 'your own' : 'private';
      note({ check: 'postgres', ok: true, detail: `${whose}, with the schema up to date` });
      await step('redis', async () => {
        await (await connectQueues(session.db, session.redisUrl)).close();
        note({ check: 'redis', ok: true, detail: whose });
      });
      await step('proxies', async () => note(await checkPool(session, signal)));
      const poolWorks = findings.at(-1)?.ok;
      const checkup = await step('browser', () =>
        openCheckup({ ...session, log: TERMINAL_LOG, stopping: signal }, { createFetcher, createProbe }),
      );
      if (!checkup) return;
      try {
        note({ check: 'browser', ok: true, detail: await findBrowser(settings) });
        await liftOwnPauses(session.db, hostOf(settings));
        if (poolWorks) await checkPages(session, checkup, articulum, flags.save, note);
      } finally {
        await checkup.close();
      }
    }),
  );
  const ok = findings.every((finding) => finding.ok);
  if (flags.json) printJson({ ok, findings });
  else print(ok ? 'All is well.' : 'Something is off; see the lines marked FAIL.');
  return ok ? EXIT.done : EXIT.fault;
}
