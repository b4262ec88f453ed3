/** A person's acts on the standing choices: the shop, the criteria and the home region. Call each within `whileDeciding`. */
import { isDeepStrictEqual } from 'node:util';

import {
  chosenCriteria,
  chosenShop,
  type Criteria,
  type RunSettings,
  type SettingName,
  type Shop,
} from '@zamer/domain';
import {
  assignCriteria,
  chooseShownStates,
  type Database,
  groupByCriteria,
  lockJudgedParts,
  outdateParts,
  readCriteria,
  readHomeRegion,
  readShop,
  saveCriteria,
  saveDashboardUrl,
  saveHomeRegion,
  saveShop,
  whileDeciding,
} from '@zamer/store';

import type { Context } from './context.ts';
import { redecide } from './states.ts';

export async function changeShop(trx: Database, shop: Shop): Promise<void> {
  const before = await readShop(trx);
  if (isDeepStrictEqual(before, shop)) return;
  await saveShop(trx, shop);
  const partIds = await lockJudgedParts(trx);
  if (!isDeepStrictEqual(before.ownSellers, shop.ownSellers)) await outdateParts(trx, partIds);
  if (before.feePercent !== shop.feePercent || before.deliveryCost !== shop.deliveryCost) await redecide(trx, partIds);
}

export async function changeHomeRegion(trx: Database, region: string): Promise<void> {
  if ((await readHomeRegion(trx)) === region) return;
  await saveHomeRegion(trx, region);
  await lockJudgedParts(trx);
  await chooseShownStates(trx);
}

/** Gives parts the criteria that `next` makes of theirs, which are null before their first run. Without `partIds`, every part that has some. */
export async function changeCriteria(
  trx: Database,
  partIds: readonly string[] | undefined,
  next: (standing: Criteria | null) => Criteria,
): Promise<void> {
  for (const group of await groupByCriteria(trx, partIds)) {
    const standing = group.criteriaId === null ? null : await readCriteria(trx, group.criteriaId);
    const criteria = next(standing);
    if (isDeepStrictEqual(standing, criteria)) continue;
    await assignCriteria(trx, group.partIds, await saveCriteria(trx, criteria));
    if (standing) await outdateParts(trx, group.partIds);
  }
}

/** These variables take the values that they have in `settings`, for every part. */
export async function decideForAll(trx: Database, settings: RunSettings, names: SettingName[]): Promise<void> {
  await changeShop(trx, chosenShop(await readShop(trx), settings, names));
  await changeCriteria(trx, undefined, (standing) => chosenCriteria(standing!, settings, names));
  if (names.includes('SEARCH_PATH')) await changeHomeRegion(trx, settings.search.path);
}

/** Takes the own shops and fees that the environment sets. It takes no lock unless they differ. */
export async function adoptShop({ db, settings, runSettings }: Omit<Context, 'workers'>): Promise<void> {
  const [frozen, names] = [await runSettings(), Object.keys(settings.environment) as SettingName[]];
  const shop = await readShop(db);
  if (isDeepStrictEqual(shop, chosenShop(shop, frozen, names))) return;
  await whileDeciding(db, async (trx) => changeShop(trx, chosenShop(await readShop(trx), frozen, names)));
}

/** A standing dashboard is the installation, so the region that it searches is the home region. */
export async function adoptHomeRegion({ db, settings }: Pick<Context, 'db' | 'settings'>): Promise<void> {
  if ((await readHomeRegion(db)) === settings.SEARCH_PATH) return;
  await whileDeciding(db, (trx) => changeHomeRegion(trx, settings.SEARCH_PATH));
}

/** Tells every process where the links in alerts are to lead. */
export const announceDashboard = (db: Database, url: string): Promise<void> => saveDashboardUrl(db, url);
