/** A window is a challenge that a browser worker holds open, and that a person sees and answers in the dashboard. */
import { z } from 'zod';

import type { Cookie, Fault, FetchRequest } from './fetcher.ts';
import type { Page } from './page.ts';
import type { Settings } from './settings.ts';

export const WINDOW_LIMITS = {
  width: { min: 320, max: 1000 },
  height: { min: 400, max: 800 },
  /** Without any input from the person. */
  idleMinutes: 3,
  longestMinutes: 20,
  inputsAtOnce: 50,
  longestPauseMs: 200,
  textLength: 40,
} as const;

/** No modifier is among them, so none of the browser's shortcuts can be pressed. */
export const WINDOW_KEYS = [
  'Enter',
  'Tab',
  'Backspace',
  'Delete',
  'Escape',
  'Home',
  'End',
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
] as const;

const side = ({ min, max }: { min: number; max: number }) => z.int().min(min).max(max);

export const windowSize = z.strictObject({ width: side(WINDOW_LIMITS.width), height: side(WINDOW_LIMITS.height) });

export type WindowSize = z.infer<typeof windowSize>;

/** Since the input before, so that a drag keeps the person's own timing although it travels in batches. */
const afterMs = z.number().min(0).max(WINDOW_LIMITS.longestPauseMs);
const point = { x: z.number().min(0).max(WINDOW_LIMITS.width.max), y: z.number().min(0).max(WINDOW_LIMITS.height.max) };
const distance = z.number().min(-2000).max(2000);

const windowInput = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['down', 'move', 'up']), afterMs, ...point }),
  z.strictObject({ kind: z.literal('scroll'), afterMs, dx: distance, dy: distance }),
  z.strictObject({ kind: z.literal('key'), afterMs, key: z.enum(WINDOW_KEYS) }),
  z.strictObject({
    kind: z.literal('text'),
    afterMs,
    text: z
      .string()
      .regex(/^\P{Cc}+$/u)
      .max(WINDOW_LIMITS.textLength),
  }),
  z.strictObject({ kind: z.literal('reload'), afterMs }),
]);

export const windowInputs = z.array(windowInput).min(1).max(WINDOW_LIMITS.inputsAtOnce);

export type WindowInput = z.infer<typeof windowInput>;

export interface WindowRequest extends FetchRequest {
  size: WindowSize;
  /** Takes each new picture of the page, as a JPEG in base64. */
  show: (frame: string) => void;
  /** Waits for the person's next inputs. */
  nextInputs: () => Promise<WindowInput[]>;
}

export type WindowResult =
  | { kind: 'cleared'; cookies: Cookie[] }
  /** The site answered with a block or an error, which leaves a person nothing to answer. */
  | { kind: 'refused'; status: number }
  | Fault;

/** Holds a window open until it has a result or its signal is aborted. Never rejects. */
export type ShowChallenge = (settings: Settings, request: WindowRequest) => Promise<WindowResult>;

const PAST_CHALLENGE = new Set<Page['kind']>(['catalog', 'empty', 'card', 'removed', 'redirect']);

/** Only a page that we know proves that the site lets the exit in. A blank or half-drawn one proves nothing. */
export const isPastChallenge = (page: Page) => PAST_CHALLENGE.has(page.kind);
