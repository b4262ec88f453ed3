// Runs before every test file: a developer's own settings must not steer the tests at a real database or site.
import { SETTING_GROUPS } from '../../../../packages/domain/src/setting-declarations.ts';

import './loopback-guard.mjs';

// It says where this machine keeps its browser, not how Zamer behaves.
const KEPT = new Set(['BROWSER_PATH']);

for (const name of Object.values(SETTING_GROUPS).flatMap((group) => Object.keys(group))) {
  if (!KEPT.has(name)) delete process.env[name];
}
process.env.ZAMER_LOOPBACK_ONLY = 'true';
