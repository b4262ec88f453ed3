import { defaultExclude, defineConfig } from 'vitest/config';

const SUPPORT = './apps/cli/test/support';
const TESTS = '**/*.test.{ts,tsx}';
const NEED_SERVICES = [
  `{packages/store,apps/cli,apps/dashboard}/test/${TESTS}`,
  'packages/fleet/test/*.test.ts',
  `packages/fleet/test/!(review)/${TESTS}`,
];
/** They kill, freeze and cut off real processes, or install the package. With them, the tests take nearly half an hour on two cores. */
const LONG_TRIALS = [
  `apps/cli/test/faults/${TESTS}`,
  'apps/cli/test/{package,pool,services}.test.ts',
  'packages/fleet/test/bad-exits.test.ts',
];

export default defineConfig(({ mode }) => ({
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
          exclude: [...defaultExclude, ...(mode === 'all' ? [] : LONG_TRIALS)],
          globalSetup: [`${SUPPORT}/global-setup.ts`],
        },
      },
    ],
  },
}));
