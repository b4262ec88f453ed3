import { setTimeout as sleep } from 'node:timers/promises';

import type { WindowInput, WindowRequest } from '@zamer/domain';

import { ignore } from '../waiting.ts';
import type { ConfinedPage } from './confined-page.ts';

/** At most 200 inputs a second reach the page, whatever their sender claims. */
const SHORTEST_PAUSE_MS = 5;

/** A finger arrives as the mouse: the worker's browser has no touch screen, and is not made to claim one. */
async function perform(window: ConfinedPage, input: WindowInput): Promise<void> {
  const { mouse, keyboard } = window.page;
  switch (input.kind) {
    case 'move':
      return mouse.move(input.x, input.y);
    case 'down':
    case 'up':
      await mouse.move(input.x, input.y);
      return mouse[input.kind]();
    case 'scroll':
      return mouse.wheel(input.dx, input.dy);
    case 'key':
      return keyboard.press(input.key);
    case 'text':
      return keyboard.type(input.text);
    case 'reload':
      return window.load();
  }
}

/** Repeats on the page what the person did, in the same order and with the same pauses. It adds nothing. */
export async function relayInputs(window: ConfinedPage, { nextInputs, signal }: WindowRequest): Promise<void> {
  let previous = 0;
  while (!signal.aborted) {
    for (const input of await nextInputs()) {
      const pause = previous + Math.max(input.afterMs, SHORTEST_PAUSE_MS) - performance.now();
      if (pause > 0) await sleep(pause);
      if (signal.aborted) return;
      previous = performance.now();
      // An input can meet a page that is being replaced. A dead browser is reported by the page itself.
      await perform(window, input).catch(ignore);
    }
  }
}
