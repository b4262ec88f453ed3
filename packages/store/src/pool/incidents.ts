import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';

import type { Html } from '@zamer/domain';
import { sql } from 'kysely';

import type { Database } from '../database.ts';

export const INCIDENT_LIMIT = 200;

export interface Incident {
  id: string;
  kind: string;
  exitLabel: string;
  url: string;
  status: number | null;
  detail: string;
  createdAt: Date;
}

export const compressPage = (html: Html): Promise<Buffer> => promisify(gzip)(html);

export async function recordIncident(db: Database, incident: Omit<Incident, 'id' | 'createdAt'>, html: Html) {
  const { id } = await db
    .insertInto('incidents')
    .values({ ...incident, htmlGzip: await compressPage(html) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await db
    .deleteFrom('incidents')
    .where('id', '<=', String(Number(id) - INCIDENT_LIMIT))
    .execute();
}

/** Newest first. */
export function listIncidents(db: Database): Promise<Incident[]> {
  return db
    .selectFrom('incidents')
    .select(['id', 'kind', 'exitLabel', 'url', 'status', 'detail', 'createdAt'])
    .orderBy('id', 'desc')
    .execute();
}

export async function readIncidentPage(db: Database, id: string): Promise<Buffer | null> {
  const row = await db
    .selectFrom('incidents')
    .select('htmlGzip')
    .where(sql`id::text`, '=', id)
    .executeTakeFirst();
  return row ? promisify(gunzip)(row.htmlGzip) : null;
}
