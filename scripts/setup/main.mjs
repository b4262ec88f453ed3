// Usage: main.mjs zamer [ARGS...] | test | pnpm-folder
import { spawnSync } from 'node:child_process';
import { openSync } from 'node:fs';
import { join } from 'node:path';

import { commandNeeds, readSettings, TEST_NEEDS } from './needs.mjs';
import { arePackagesInstalled, installPackages, pnpmFolder } from './packages.mjs';
import { installPrograms, missingPrograms } from './programs.mjs';
import { SetupError, succeeds } from './shell.mjs';
import { isBuilt, ROOT } from './sources.mjs';

/** Commands that start together install one after another, where flock exists. The lock ends with this process. */
function waitForOtherSetUps() {
  spawnSync('flock', ['3'], { stdio: ['ignore', 'ignore', 'ignore', openSync(join(ROOT, 'scripts'), 'r')] });
}

async function setUp(needs) {
  if (arePackagesInstalled() && missingPrograms(needs).length === 0 && isBuilt()) return;
  waitForOtherSetUps();
  if (!arePackagesInstalled()) installPackages();
  const missing = missingPrograms(needs);
  if (missing.length > 0) await installPrograms(missing);
  if (!isBuilt() && !succeeds([process.execPath, 'scripts/build.mjs'])) {
    throw new SetupError('The build failed. Mend the errors above, then repeat the command.');
  }
}

const [purpose, ...args] = process.argv.slice(2);
try {
  if (purpose === 'pnpm-folder') console.log(pnpmFolder());
  else await setUp(purpose === 'test' ? TEST_NEEDS : commandNeeds(args, readSettings()));
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
