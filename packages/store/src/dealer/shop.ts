import { type Shop, shopSchema } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, json } from '../database.ts';

const NO_SHOP = json(shopSchema.parse({}));

/** Of `installation`. */
export const SHOP = sql<Shop>`${NO_SHOP} || shop`;

export async function readShop(db: Database): Promise<Shop> {
  return shopSchema.parse((await db.selectFrom('installation').select('shop').executeTakeFirstOrThrow()).shop);
}

/** Every part's current state follows. Runs keep the shop that they froze. */
export async function saveShop(db: Database, shop: Shop): Promise<void> {
  await sql`
    with changed as (update installation set shop = ${json(shop)} where ${SHOP} <> ${json(shop)} returning 1)
    update parts set revision = revision + 1, stale = true where appraisal_id is not null and exists (select from changed)
  `.execute(db);
}
