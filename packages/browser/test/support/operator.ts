import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { chromium, type Page } from 'playwright-core';
import { expect, onTestFinished, vi } from 'vitest';

import { startDisplay } from '../../src/display.ts';
import { findBrowser } from '../../src/index.ts';
import { scratchFolder } from './rig.ts';

const PATIENCE = { timeout: 45_000, interval: 200 };

/**
 * Plays the person at the screen, for the length of one test. Give `env` to whatever opens the challenge, in this
 * process or in a child: it names an Xvfb display, and a browser that also takes mouse input from us.
 */
export async function startOperator() {
  const display = await startDisplay();
  onTestFinished(() => display.close());
  const folder = scratchFolder();
  const [program, switches] = [join(folder, 'browser'), join(folder, 'switches')];
  const real = await findBrowser({ BROWSER_PATH: undefined, BROWSER_HEADLESS: false });
  const script = `#!/bin/sh\nprintf '%s\\n' "$@" >'${switches}'\nexec '${real}' --remote-debugging-port=0 "$@"\n`;
  writeFileSync(program, script, { mode: 0o755 });

  /** Waits for the latest browser to show a page of the site. */
  async function window(): Promise<Page> {
    const port = await vi.waitFor(() => {
      const profile = /^--user-data-dir=(.+)$/m.exec(readFileSync(switches, 'utf8'))![1]!;
      return /^(\d+)\n/.exec(readFileSync(join(profile, 'DevToolsActivePort'), 'utf8'))![1];
    }, PATIENCE);
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    onTestFinished(() => browser.close());
    return vi.waitFor(() => {
      const pages = browser.contexts().flatMap((context) => context.pages());
      const page = pages.find((candidate) => candidate.url().startsWith('http'));
      expect(page, 'a window that shows the site').toBeDefined();
      return page!;
    }, PATIENCE);
  }

  return {
    env: { DISPLAY: display.name, BROWSER_PATH: program },
    window,
    async press(label = 'Продолжить'): Promise<void> {
      const page = await window();
      const box = (await page.getByRole('button', { name: label }).boundingBox())!;
      // A right answer closes the window, perhaps before the click is acknowledged.
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2).catch((error) => {
        if (!page.isClosed()) throw error;
      });
    },
    closeWindow: async () => (await window()).close(),
  };
}
