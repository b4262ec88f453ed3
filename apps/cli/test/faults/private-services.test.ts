import { readFileSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';

import { render } from '@zamer/messages';
import { expect, onTestFinished, test, vi } from 'vitest';

import { freeze } from '../../../../scripts/faults/processes.ts';
import { openPrivateServices } from '../../src/services/index.ts';
import { scratchFolder, startZamer, until } from '../support/zamer.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, statfsSync: vi.fn(fs.statfsSync) };
});

test('a full disk, a hung server and a deleted data folder are each named', async () => {
  const dataDir = scratchFolder();
  const failures = [];
  const services = await openPrivateServices(dataDir, (text) => failures.push(render(text, 'en')));
  onTestFinished(() => services.release());

  statfsSync.mockReturnValueOnce({ blocks: 1000, bavail: 0, bsize: 4096 });
  expect(await until(() => failures[0])).toMatch(/disk that holds .* is full/);

  const pid = Number(readFileSync(join(dataDir, 'services/postgres.pid'), 'utf8'));
  const thaw = freeze(pid);
  onTestFinished(thaw);
  const env = { ZAMER_DATA_DIR: dataDir, AVITO_BASE_URL: 'http://127.0.0.1:1' };
  const { status, stderr } = await startZamer(['status'], env).ended;
  expect([status, stderr]).toEqual([1, expect.stringContaining(`PostgreSQL (process ${pid}) does not answer`)]);
  expect(stderr).not.toContain('DATABASE_URL');
  thaw();

  rmSync(join(dataDir, 'services'), { recursive: true, maxRetries: 5 });
  await expect(services.lost).rejects.toThrow(/data folder .* was deleted/);
});
