import { join } from 'node:path';

import { freezeSettings, parseSettings, type RunPlan } from '@zamer/domain';
import { checkReportPath } from '@zamer/files';
import { DEMO_LIST, startSandbox } from '@zamer/sandbox';
import { deleteRun, freeUnneeded, isAttended, listRuns } from '@zamer/store';

import { readEnvironment } from '../environment.ts';
import { type WaitingFlags, workUntilDone } from '../foreground/index.ts';
import { defaultDataDir } from '../services/index.ts';
import { inSession } from '../session.ts';
import { print, say } from '../terminal.ts';

/** Only settings about this machine apply: the demo must never touch the user's database, proxies or LLM. */
const MACHINE_SETTING = /^(BROWSER_(PATH|MODE|HEADLESS)|DASHBOARD_\w+|LOG_LEVEL)$/;

export async function demo(flags: WaitingFlags): Promise<number> {
  if (flags.out) await checkReportPath(flags.out);
  const environment = await readEnvironment();
  const machine = Object.entries(environment).filter(([name]) => MACHINE_SETTING.test(name));
  const sandbox = await startSandbox();
  try {
    const settings = parseSettings({
      ...Object.fromEntries(machine),
      AVITO_BASE_URL: sandbox.url,
      ZAMER_DATA_DIR: join(environment.ZAMER_DATA_DIR?.trim() || defaultDataDir(), 'demo'),
      ZAMER_LOOPBACK_ONLY: 'true',
      REQUESTS_PER_MINUTE: '0',
      PROXY_REQUESTS_PER_MINUTE: '0',
    });
    const plan: RunPlan = {
      name: 'demo',
      subject: { kind: 'full', entries: DEMO_LIST.map((spelling) => ({ spelling, cells: [] })), columns: [] },
      settings: { ...freezeSettings(settings), demo: true },
      tokenBudget: 0,
    };
    say('Demo: the marketplace is a sandbox on this machine, and every listing, seller and price is made up.');
    const status = await inSession(settings, async (session) => {
      for (const { id } of await listRuns(session.db))
        if (!(await isAttended(session.db, id))) await deleteRun(session.db, id);
      await freeUnneeded(session.db);
      return workUntilDone(session, { plan }, flags);
    });
    print('These figures are made up. `zamer run LIST` measures your own numbers.');
    return status;
  } finally {
    await sandbox.close();
  }
}
