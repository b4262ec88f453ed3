/** Gives the demo a past, so that every page of the dashboard has something to show. */
import { DAY_MS, normaliseArticulum, type PartList } from '@zamer/domain';
import { sleep, stopSignal } from '@zamer/fleet';
import { message } from '@zamer/messages';
import {
  addSchedule,
  listSubject,
  planRun,
  removeSchedule,
  type RunRequest,
  saveSettings,
  setClockAhead,
  startRun,
} from '@zamer/operations';
import { DEMO_LIST, OWN_SHOP, type Profile, type Sandbox } from '@zamer/sandbox';
import { getRun, listSchedules } from '@zamer/store';

import { loadDemoSources, orderForDemo } from './demo-trade.ts';
import { foregroundLog, startOwnFleet } from './foreground/own-fleet.ts';
import { stopped } from './foreground/watch.ts';
import type { Session } from './session.ts';
import { say } from './terminal.ts';

const DAYS = 14;
const SEARCHED_ON = [0, 7];
const READ_AGAIN_ON = [3, 11];

/** Kinds of market, which the parts of the price list take in turn. */
const MARKETS: Profile[] = [
  { genuine: 5, aftermarket: 2, used: 1, bait: 1 },
  { genuine: 3, toOrder: 1, used: 2 },
  { genuine: 4, silentCopy: 1, aftermarket: 2 },
  { genuine: 2, aftermarket: 1 },
  { genuine: 3, silent: 1, otherPart: 1 },
];
/** The last part is genuine only to order. */
const OPENING: Profile = { toOrder: 3, aftermarket: 2, used: 1 };
const NUMBERS = [...DEMO_LIST, '1K0615301AA', '11427953129', 'A0004212112', '06H121026DD', '04465-33471', 'LR019618'];

export function fortnightStock(number: string): Profile {
  const place = NUMBERS.map(normaliseArticulum).indexOf(number);
  if (place === NUMBERS.length - 1) return OPENING;
  return { ...MARKETS[Math.max(place, 0) % MARKETS.length], shops: true, churn: true };
}

function priceList(sandbox: Sandbox): Pick<PartList, 'entries' | 'columns' | 'leftOut'> {
  const entries = NUMBERS.map((spelling, index) => {
    const { name, maker, cost } = sandbox.part(spelling);
    const stock = index % 4 === 1 ? 2 : 0;
    return { spelling, cells: [maker, name, String(cost), String(stock)], facts: { brand: maker, name, cost, stock } };
  });
  return { entries, columns: ['Бренд', 'Наименование', 'Закупка', 'Остаток'], leftOut: [] };
}

/** Measures a price list through the last two weeks, and returns the order for today. */
export async function liveFortnight(session: Session, sandbox: Sandbox): Promise<RunRequest> {
  const { db } = session;
  const signal = stopSignal();
  await saveSettings(session, { OWN_SELLERS: OWN_SHOP.key, SALE_FEE_PERCENT: '5', OWN_CITY: 'Москва' });
  const list: RunRequest = { name: 'demo', subject: listSubject(priceList(sandbox)) };
  const reparse: RunRequest = { name: 'everything', subject: { kind: 'reparse' } };
  const fleet = await startOwnFleet(session, foregroundLog(session.settings), undefined);
  try {
    for (let day = 0; day < DAYS; day++, sandbox.advance(1)) {
      const order = SEARCHED_ON.includes(day) ? list : READ_AGAIN_ON.includes(day) ? reparse : null;
      if (!order) continue;
      say(message('demo.fortnight', { day: day + 1, days: DAYS }));
      await setClockAhead(db, (day - DAYS) * DAY_MS);
      if (order === list) await loadDemoSources(db, sandbox, NUMBERS);
      const { runId } = await startRun(db, await planRun(session, order), true);
      fleet.admit();
      while ((await getRun(db, runId)).status !== 'finished') {
        if (signal.aborted) throw stopped(message('watch.interrupted'));
        await Promise.race([sleep(100, signal), fleet.broken]);
      }
      if (day === READ_AGAIN_ON[0]) await orderForDemo(db, 25_000, true);
    }
  } finally {
    await fleet.stop();
    await setClockAhead(db, 0);
  }
  await orderForDemo(db, 150_000, false);
  await loadDemoSources(db, sandbox, NUMBERS);
  for (const { id } of await listSchedules(db)) await removeSchedule(db, id);
  await addSchedule(db, await planRun(session, reparse), DAY_MS, new Date(Date.now() + DAY_MS));
  return list;
}
