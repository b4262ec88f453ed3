/** Where a window's page may go, and what becomes of the answer. */
import { isPastChallenge, type Page } from '@zamer/domain';

import { staysOnSite } from '../response.ts';

export interface Navigation {
  url: string;
  method: string;
  /** The site itself sent the browser here, from a request that was let through. */
  redirected: boolean;
}

export const isChallengeAddress = (challenge: string, url: string) =>
  staysOnSite(challenge, url) && url.split('#')[0] === challenge.split('#')[0];

/** Only the challenge itself and the forms that answer it are ever requested. */
export function mayRequest(challenge: string, { url, method, redirected }: Navigation): boolean {
  return staysOnSite(challenge, url) && (redirected || method === 'POST' || isChallengeAddress(challenge, url));
}

export type Treatment = 'draw' | 'cleared' | 'refused' | 'ask_again';

/**
 * `asked` says that the page answers a request for the challenge's own address. Any other page is drawn only if it is
 * a challenge too, and proves nothing: the 404 of a form's target reads like a removed listing.
 */
export function treatmentOf(page: Page, asked: boolean): Treatment {
  if (page.kind === 'challenge') return 'draw';
  if (!asked) return 'ask_again';
  if (isPastChallenge(page)) return 'cleared';
  // A captcha of a new design is `unknown`, and a person can still answer it.
  return page.kind === 'unknown' || page.kind === 'soft_block' ? 'draw' : 'refused';
}
