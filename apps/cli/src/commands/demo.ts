import { join } from 'node:path';

import { parseSettings } from '@zamer/domain';
import { checkReportPath } from '@zamer/files';
import { message } from '@zamer/messages';
import {
  describeSources,
  forgetTrade,
  planRun,
  prune,
  removeSource,
  type RunRequest,
  setClockAhead,
} from '@zamer/operations';
import { DEMO_LIST, startSandbox } from '@zamer/sandbox';
import { type Database, isAttended, listRuns } from '@zamer/store';

import { fortnightStock, liveFortnight } from '../demo-fortnight.ts';
import { readEnvironment } from '../environment.ts';
import { type WaitingFlags, workUntilDone } from '../foreground/index.ts';
import { defaultDataDir } from '../services/index.ts';
import { inSession } from '../session.ts';
import { print, say } from '../terminal.ts';

/** Only settings about this machine apply: the demo must never touch the user's database, proxies or LLM. */
const MACHINE_SETTING = /^(BROWSER_(PATH|MODE|HEADLESS)|DASHBOARD_\w+|LOG_LEVEL)$/;

async function forgetEarlierDemos(db: Database): Promise<void> {
  const abandoned = [];
  for (const run of await listRuns(db)) if (!(await isAttended(db, run.id))) abandoned.push(run);
  for (const source of await describeSources(db)) await removeSource(db, source);
  await forgetTrade(db);
  await prune(db, abandoned);
}

export async function demo(flags: WaitingFlags): Promise<number> {
  if (flags.out) await checkReportPath(flags.out);
  const environment = await readEnvironment();
  const machine = Object.entries(environment).filter(([name]) => MACHINE_SETTING.test(name));
  const sandbox = await startSandbox(flags.dashboard ? { stock: fortnightStock } : {});
  try {
    const settings = parseSettings({
      ...Object.fromEntries(machine),
      AVITO_BASE_URL: sandbox.url,
      ZAMER_DATA_DIR: join(environment.ZAMER_DATA_DIR?.trim() || defaultDataDir(), 'demo'),
      ZAMER_LOOPBACK_ONLY: 'true',
      REQUESTS_PER_MINUTE: '0',
      PROXY_REQUESTS_PER_MINUTE: '0',
    });
    say(message('demo.made_up'));
    const status = await inSession(settings, async (real) => {
      const session = { ...real, runSettings: async () => ({ ...(await real.runSettings()), demo: true }) };
      const { db } = session;
      // An earlier demo may have been killed in its made-up past.
      await setClockAhead(db, 0);
      await forgetEarlierDemos(db);
      const entries = DEMO_LIST.map((spelling) => ({ spelling, cells: [] }));
      const order: RunRequest = flags.dashboard
        ? await liveFortnight(session, sandbox)
        : { name: 'demo', subject: { kind: 'full', entries, columns: [] } };
      return workUntilDone(session, { plan: await planRun(session, order) }, { ...flags, fresh: true });
    });
    print(message('demo.ended'));
    return status;
  } finally {
    await sandbox.close();
  }
}
