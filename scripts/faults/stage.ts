import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import {
  startPostgres,
  startRedis,
  type ThrowawayRedis,
  type ThrowawayServer,
} from '../../apps/cli/src/services/index.ts';
import { type Sandbox, startSandbox, type TestProxy } from '../../apps/sandbox/src/index.ts';
import { type Relay, startRelay } from './relay.ts';

/** What all the fleets of a trial share. */
export interface Stage {
  /** Holds the copy of the build, and every scratch file. */
  folder: string;
  postgres: ThrowawayServer;
  redis: ThrowawayRedis;
  /** Workers reach the two servers through these. */
  relays: Record<'postgres' | 'redis', Relay>;
  sandbox: Sandbox;
  proxies: TestProxy[];
  /** The settings that point a worker at the sandbox and its proxies. */
  site: Record<string, string>;
  log: (line: string) => unknown;
  onClose(close: () => unknown): void;
}

const FIRST_NUMBER = 51_117_200_000;
const PAGE_DELAY_MS = 300;
const KEEP_ALIVE_MS = 15_000;

/**
 * Two numbers of each block share a listing. A list is made of whole blocks: across two runs, the report would rightly
 * depend on which of them read the card first.
 */
export const BLOCK = 8;

export const partNumber = (index: number) => String(FIRST_NUMBER + index);

export async function setStage(
  folder: string,
  seed: number,
  log: Stage['log'],
  onClose: Stage['onClose'],
): Promise<Stage> {
  const postgres = await startPostgres();
  onClose(() => postgres.dispose());
  const redis = await startRedis();
  onClose(() => redis.dispose());
  const relays = {
    postgres: await startRelay(postgres.url, KEEP_ALIVE_MS),
    redis: await startRelay(redis.url, KEEP_ALIVE_MS),
  };
  onClose(() => Object.values(relays).forEach((relay) => relay.close()));
  const sandbox = await startSandbox({
    seed,
    https: true,
    // Searches of three pages have checkpoints to lose, and a listing that two numbers find has a card to double.
    stock: (number) => (Number(number) % 4 === 0 ? { genuine: 3, usedOnCard: 1, otherPart: 100 } : undefined),
    shared: Array.from({ length: 1000 }, (_, block) => [partNumber(BLOCK * block), partNumber(BLOCK * block + 4)]),
  });
  onClose(() => sandbox.close());
  const proxies = await Promise.all(
    (['http', 'http', 'http', 'socks5'] as const).map((scheme, index) =>
      sandbox.startProxy({ scheme, username: `user${index}`, password: `secret-${index}`, delayMs: PAGE_DELAY_MS }),
    ),
  );
  // Its probe lasts, so that a sweep can be caught at work even while the others are all leased.
  const mute = await sandbox.startProxy({ behaviour: 'silent' });
  const site = {
    AVITO_BASE_URL: sandbox.url,
    BROWSER_TRUSTED_CERT: join(folder, 'site.pem'),
    PROXY_FILE: join(folder, 'proxies.txt'),
    ZAMER_LOOPBACK_ONLY: 'true',
  };
  writeFileSync(site.BROWSER_TRUSTED_CERT, sandbox.certificate);
  writeFileSync(site.PROXY_FILE, [...proxies, mute].map(({ line }) => `${line} slots=3\n`).join(''));
  return { folder, postgres, redis, relays, sandbox, proxies, site, log, onClose };
}
