import { randomBytes } from 'node:crypto';

import pg from 'pg';
import { inject } from 'vitest';

/** A new, empty database. Redis is shared by all tests, since queue names carry a prefix of the database's own. */
export async function freshDatabase(): Promise<{ DATABASE_URL: string; REDIS_URL: string }> {
  const url = new URL(inject('postgresUrl'));
  const name = `test_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(url.href);
  await client.connect();
  try {
    await client.query(`CREATE DATABASE ${name}`);
  } finally {
    await client.end();
  }
  url.pathname = name;
  return { DATABASE_URL: url.href, REDIS_URL: inject('redisUrl') };
}
