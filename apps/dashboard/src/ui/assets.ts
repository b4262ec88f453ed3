import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

import { WINDOW_SCRIPT, WINDOW_STYLES } from '../challenges/window-assets.ts';
import { SCRIPT } from './script.ts';
import { STYLES } from './styles.ts';

const IDIOMORPH = readFileSync(createRequire(import.meta.url).resolve('idiomorph/dist/idiomorph.esm.js'), 'utf8');

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><rect width="24" height="24" rx="6" fill="#1d4ed8"/>
<path d="M7 17v-4M12 17V7M17 17v-7" stroke="#fff" stroke-width="2.6" stroke-linecap="round"/></svg>`;

export const ASSETS = {
  styles: { path: '/assets/styles.css', type: 'css', body: STYLES },
  script: { path: '/assets/script.js', type: 'js', body: SCRIPT },
  idiomorph: { path: '/assets/idiomorph.js', type: 'js', body: IDIOMORPH },
  windowStyles: { path: '/assets/window.css', type: 'css', body: WINDOW_STYLES },
  windowScript: { path: '/assets/window.js', type: 'js', body: WINDOW_SCRIPT },
  icon: { path: '/assets/icon.svg', type: 'svg', body: ICON },
};
