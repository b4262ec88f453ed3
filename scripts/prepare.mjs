// npm runs this before it packs a checkout or a git URL.
import { existsSync } from 'node:fs';
import { join } from 'node:path';

import { succeeds } from './setup/shell.mjs';
import { ROOT } from './setup/sources.mjs';

// In `npm install --global git+…` npm's own install inside the clone inherits --global, and so leaves no esbuild here.
const INSTALL_TOOLS =
  'npm install --global=false --prefix=. --include=dev --ignore-scripts --no-save --no-package-lock';

const hasTools = existsSync(join(ROOT, 'node_modules/esbuild')) || succeeds(INSTALL_TOOLS.split(' '));
process.exitCode = hasTools && succeeds([process.execPath, 'scripts/build.mjs']) ? 0 : 1;
