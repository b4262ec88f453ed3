import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import {
  startPostgres,
  startRedis,
  type ThrowawayRedis,
  type ThrowawayServer,
} from '../../apps/cli/src/services/index.ts';
import { type Sandbox, startSandbox, type TestProxy } from '../../apps/sandbox/src/index.ts';

/** What all the fleets of a trial share. */
export interface Stage {
  /** Holds the copy of the build, and every scratch file. */
  folder: string;
  postgres: ThrowawayServer;
  redis: ThrowawayRedis;
  sandbox: Sandbox;
  proxies: TestProxy[];
  /** The settings that point a worker at the sandbox and its proxies. */
  site: Record<string, string>;
  onClose(close: () => unknown): void;
}

const FIRST_NUMBER = 51_117_200_000;
const PAGE_DELAY_MS = 300;

/**
 * Two numbers of each block share a listing. A list is made of whole blocks: across two runs, the report would rightly
 * depend on which of them read the card first.
 */
export const BLOCK = 8;

export const partNumber = (index: number) => String(FIRST_NUMBER + index);

export async function setStage(folder: string, seed: number, onClose: Stage['onClose']): Promise<Stage> {
  const postgres = await startPostgres();
  onClose(() => postgres.dispose());
  const redis = await startRedis();
  onClose(() => redis.dispose());
  const sandbox = await startSandbox({
    seed,
    https: true,
    // Searches of three pages have checkpoints to lose, and a listing that two numbers find has a card to double.
    stock: (number) => (Number(number) % 4 === 0 ? { genuine: 3, usedOnCard: 1, otherPart: 100 } : undefined),
    shared: Array.from({ length: 100 }, (_, block) => [partNumber(BLOCK * block), partNumber(BLOCK * block + 4)]),
  });
  onClose(() => sandbox.close());
  const proxies = await Promise.all(
    (['http', 'http', 'socks5'] as const).map((scheme, index) =>
      sandbox.startProxy({ scheme, username: `user${index}`, password: `secret-${index}`, delayMs: PAGE_DELAY_MS }),
    ),
  );
  const site = {
    AVITO_BASE_URL: sandbox.url,
    BROWSER_TRUSTED_CERT: join(folder, 'site.pem'),
    PROXY_FILE: join(folder, 'proxies.txt'),
    ZAMER_LOOPBACK_ONLY: 'true',
  };
  writeFileSync(site.BROWSER_TRUSTED_CERT, sandbox.certificate);
  writeFileSync(site.PROXY_FILE, proxies.map(({ line }) => `${line} slots=3\n`).join(''));
  return { folder, postgres, redis, sandbox, proxies, site, onClose };
}
