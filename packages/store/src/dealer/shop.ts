import { type Shop, shopSchema } from '@zamer/domain';

import { type Database, json } from '../database.ts';

export async function readShop(db: Database): Promise<Shop> {
  return shopSchema.parse((await db.selectFrom('installation').select('shop').executeTakeFirstOrThrow()).shop);
}

export async function saveShop(db: Database, shop: Shop): Promise<void> {
  await db
    .updateTable('installation')
    .set({ shop: json(shop) })
    .execute();
}

export async function readHomeRegion(db: Database): Promise<string | null> {
  return (await db.selectFrom('installation').select('homeRegion').executeTakeFirstOrThrow()).homeRegion;
}

export async function saveHomeRegion(db: Database, homeRegion: string): Promise<void> {
  await db.updateTable('installation').set({ homeRegion }).execute();
}
