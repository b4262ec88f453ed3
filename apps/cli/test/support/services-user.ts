// A stand-in for a command: opens the private services, prints their addresses, and leaves on SIGINT or end of input.
import { once } from 'node:events';

import pg from 'pg';

import { openPrivateServices } from '../../src/services/index.ts';

const [dataDir, uid] = process.argv.slice(2);
if (uid) {
  process.setgid(Number(uid));
  process.setuid(Number(uid));
}

async function main() {
  const interrupted = once(process, 'SIGINT');
  const services = await openPrivateServices(dataDir);
  console.log(JSON.stringify(services));
  await Promise.race([interrupted, once(process.stdin.resume(), 'end')]);
  const client = new pg.Client(services.databaseUrl);
  await client.connect();
  // Several leave at once, and IF NOT EXISTS does not guard against that.
  await client.query('SELECT pg_advisory_lock(1)');
  await client.query('CREATE TABLE IF NOT EXISTS farewell AS SELECT 1 AS said');
  await client.end();
  await services.release();
  process.stdin.destroy();
}

main().catch((error) => {
  console.log(JSON.stringify({ error: `${error.name}: ${error.message}` }));
  process.exit(1);
});
