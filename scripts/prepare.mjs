// npm runs this before it packs a checkout or a git URL.
import { existsSync } from 'node:fs';
import { join } from 'node:path';

import { succeeds } from './setup/shell.mjs';
import { ROOT } from './setup/sources.mjs';

// A fresh checkout has no esbuild yet. npm passes its own flags on to this install, --global and --dry-run among them.
const INSTALL_TOOLS =
  'npm install --global=false --dry-run=false --prefix=. --include=dev --ignore-scripts --no-save --no-package-lock';

const hasTools = existsSync(join(ROOT, 'node_modules/esbuild')) || succeeds(INSTALL_TOOLS.split(' '));
process.exitCode = hasTools && succeeds([process.execPath, 'scripts/build.mjs']) ? 0 : 1;
