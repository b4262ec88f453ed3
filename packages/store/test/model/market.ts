// A tiny market, and a worker that the test moves one step at a time, so that work can end in any order.
import { NO_CARD, NO_SNIPPET, scopeOf } from '@zamer/domain';

import { appraiseStored, saveStep } from '../../../operations/src/index.ts';
import * as store from '../../src/index.ts';

export const NUMBERS = ['06H121026DD', '1K0615301AA', '5Q0615301F'];
export const REGIONS = ['/all/zapchasti', '/moskva/zapchasti'];
const GENUINE = { originality: 'original', manufacturer: 'VAG', condition: 'new' };

/** Four shops sell each part, and the first two are in Moscow. Prices change daily. */
export function listingsOf(number, region, { day, priceShare }) {
  const part = NUMBERS.indexOf(number);
  return [0, 1, 2, 3].slice(0, region === REGIONS[0] ? 4 : 2).map((shop) => ({
    itemId: String(100 * (part + 1) + shop),
    sellerId: `shop${shop}`,
    title: `Деталь ${number}`,
    price: Math.round(priceShare * (9000 + 1000 * ((shop + part + day) % 4) + 10 * day)),
  }));
}

const numberOfItem = (itemId) => NUMBERS[Math.floor(itemId / 100) - 1];

export async function dueWork(db) {
  await store.admit(db, 100, () => ({ searches: 100, appraisals: 100 }));
  const open = [];
  for (const kind of ['search', 'appraise', 'card']) open.push(...(await store.openWork(db, kind, [], 1000)));
  return open.map(({ work }) => work);
}

/** Does one step, and tells `model` what the site showed. */
export async function doStep(db, work, model, fails) {
  if (work.kind === 'search') {
    const claim = await store.claimSearch(db, work);
    const query = { number: work.articulum, scope: scopeOf(claim.settings) };
    if (await store.reuseSearch(db, claim, query)) return;
    const listings = listingsOf(work.articulum, claim.settings.search.path, model);
    const snippets = listings.map((each) => ({ ...NO_SNIPPET, ...GENUINE, ...each, partNumber: work.articulum }));
    const page = { ...query, listings: snippets, statedTotal: null, last: true, incomplete: null, kept: null };
    await store.saveSearchPage(db, claim, page);
    model.searched(work.articulum, claim.settings.search.path, listings);
  } else if (work.kind === 'card') {
    const claim = await store.claimCard(db, work);
    if (fails) {
      await store.recordSetback(db, claim, { attempts: 5, misses: 0, detail: 'down', delayMs: 0, failed: true });
      return;
    }
    const listing = listingsOf(numberOfItem(work.itemId), REGIONS[0], model).find(
      (each) => each.itemId === work.itemId,
    );
    await store.saveCard(db, claim, { ...NO_CARD, ...listing, viewsTotal: 10 * model.day }, null);
    model.read(listing);
  } else {
    const claim = await store.claimAppraisal(db, work);
    const appraised = await appraiseStored(db, claim);
    const isDone = appraised.wantedCards.length === 0;
    await saveStep(db, claim, appraised, isDone ? 'DONE' : 'VALIDATED');
    if (isDone) model.finished(work.runId, work.articulum, Number(claim.searchIds[0]));
  }
}
