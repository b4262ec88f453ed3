/** The decisions of a visit. A control is a page that is known to exist, loaded to show that the exit and the site work. */
import { redirectUrl } from '@zamer/avito';
import { type Answer, resultText, type FetchResult, type JobEffect } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import type { Turn } from '@zamer/store';

const MOST_REDIRECTS = 3;

export interface VisitState {
  /** The wanted page, after the redirects so far. */
  url: string;
  redirects: number;
  /** The address has missed so often that another miss will spend an attempt. */
  suspect: boolean;
  /** The exit through which this visit last loaded a control. */
  controlExitId: string | null;
}

export type Step =
  | { kind: 'again'; state: VisitState }
  | { kind: 'loaded'; answer: Answer }
  | { kind: 'failed'; effect: Exclude<JobEffect, 'save' | 'follow'>; detail: Text; misses?: number };

/** Whether this turn goes to a control, and not to the wanted page. */
export function needsControl({ url, suspect, controlExitId }: VisitState, turn: Turn): boolean {
  if (turn.tryControl || turn.avoidUrl === url) return true;
  const exitWorks = controlExitId !== null && (turn.proven || turn.exit.id === controlExitId);
  return suspect && !exitWorks;
}

/** A control that fails too shows that the wanted address is not to blame, so no attempt is spent. */
export function stepAfterControl(state: VisitState, exitId: string, result: FetchResult, effect: JobEffect): Step {
  if (effect !== 'miss' && effect !== 'postpone') return { kind: 'again', state: { ...state, controlExitId: exitId } };
  // A site that fails now and then gave the earlier misses too, so they are counted afresh.
  const siteFails = result.kind === 'answer' && result.page.kind === 'server_error';
  const failure = { effect: state.suspect ? 'miss' : 'postpone', detail: resultText(result) } as const;
  return { kind: 'failed', ...failure, ...(siteFails && { misses: 0 }) };
}

export function stepAfterPage(state: VisitState, result: FetchResult, effect: JobEffect): Step {
  if (effect !== 'save' && effect !== 'follow') return { kind: 'failed', effect, detail: resultText(result) };
  // The outcome table saves or follows nothing but answers.
  const answer = result as Answer;
  if (answer.page.kind !== 'redirect') return { kind: 'loaded', answer };
  const url = redirectUrl(state.url, answer.page.target);
  if (url === null || state.redirects === MOST_REDIRECTS)
    return { kind: 'failed', effect: 'spend_attempt', detail: message('result.redirects') };
  return { kind: 'again', state: { ...state, url, redirects: state.redirects + 1 } };
}
