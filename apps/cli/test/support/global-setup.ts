import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

import type { TestProject } from 'vitest/node';

import { isBuilt, ROOT } from '../../../../scripts/setup/sources.mjs';
import { startPostgres, startRedis } from '../../src/services/index.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl: string;
    redisUrl: string;
  }
}

function build() {
  if (!isBuilt()) execFileSync(process.execPath, [join(ROOT, 'scripts/build.mjs')], { stdio: 'inherit' });
}

export default async function setUp(project: TestProject) {
  build();
  project.onTestsRerun(build);
  const [postgres, redis] = await Promise.all([
    startPostgres({ parameters: { max_connections: 200, fsync: 'off' } }),
    startRedis(),
  ]);
  project.provide('postgresUrl', postgres.url);
  project.provide('redisUrl', redis.url);
  return async () => {
    await Promise.all([postgres.dispose(), redis.dispose()]);
  };
}
