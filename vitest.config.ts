import { defaultExclude, defineConfig } from 'vitest/config';

const SUPPORT = './apps/cli/test/support';
const TESTS = '**/*.test.{ts,tsx}';
const NEED_SERVICES = [
  `{packages/store,apps/cli,apps/dashboard}/test/${TESTS}`,
  'packages/fleet/test/*.test.ts',
  `packages/fleet/test/!(review)/${TESTS}`,
];

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    setupFiles: [`${SUPPORT}/environment.ts`],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: [`{apps,packages}/*/test/${TESTS}`],
          exclude: [...defaultExclude, ...NEED_SERVICES],
        },
      },
      {
        extends: true,
        test: {
          name: 'system',
          include: NEED_SERVICES,
          globalSetup: [`${SUPPORT}/global-setup.ts`],
        },
      },
    ],
  },
});
