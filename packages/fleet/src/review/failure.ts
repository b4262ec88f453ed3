import { message } from '@zamer/messages';
import { z } from 'zod';
import type { ReviewResult } from './result.ts';

/** A response that is not a success. */
export interface Failure {
  status: number;
  /** As JSON where it is JSON, or else as text. */
  body: unknown;
  retryAfter: string | null;
}

/** What the providers' words mean, whatever status they come with. The first match decides. */
const CAUSES = {
  // First, since such a refusal may quote a seller's text, which can hold any of the words below.
  content:
    /flagged|moderation|content[ _-]?(?:filter|policy|management|violates|exists risk)|inappropriate content|PROHIBITED_CONTENT/i,
  // Not "quota" or "billing": Gemini uses both words for an ordinary rate limit.
  credit:
    /insufficient[ _](?:quota|balance|credit|funds)|credit balance|credits? (?:are|is) (?:depleted|exhausted)|out of credits/i,
  region:
    /(?:location|region|country|territory).{0,30}not supported|unsupported_country|not available in your (?:region|country|location)/i,
  expired: /(?:token|key).{0,20}expired/i,
  model:
    /model_not_(?:found|supported)|(?:unknown|invalid|unexpected|no such) model|not a valid model|model[ _]uri|model.{0,100}(?:not found|not exist|decommissioned)/i,
  key: /api[ _-]?key|unauthenticated|unauthori[sz]ed/i,
  too_long: /context[ _](?:length|size|window)|too many tokens/i,
};

type Cause = keyof typeof CAUSES | 'forbidden' | 'address';

const CAUSE_BY_STATUS: Partial<Record<number, Cause>> = {
  401: 'key',
  402: 'credit',
  403: 'forbidden',
  404: 'address',
  405: 'address',
  413: 'too_long',
};

const described = z.object({ message: z.string() }).transform((error) => error.message);
const wrapped = z.object({ error: described.or(z.string()) }).transform(({ error }) => error);
const errorMessage = z.union([z.string(), wrapped, described, z.tuple([wrapped]).transform(([words]) => words)]);

const disguised = z.object({ error: z.object({ code: z.int().min(400).max(599).catch(502) }) });

/** Gateways send 200 before the model answers, and then have only the body for an error. */
export function failureIn(body: unknown): Failure | undefined {
  const status = disguised.safeParse(body).data?.error.code;
  return status === undefined ? undefined : { status, body, retryAfter: null };
}

function textOf({ body }: Failure): string {
  return JSON.stringify(body) ?? '';
}

function causeOf(failure: Failure): Cause | undefined {
  const text = textOf(failure);
  const named = (Object.keys(CAUSES) as (keyof typeof CAUSES)[]).find((cause) => CAUSES[cause].test(text));
  return named ?? (failure.status < 400 ? 'address' : CAUSE_BY_STATUS[failure.status]);
}

export function classifyFailure(failure: Failure): ReviewResult {
  const { status } = failure;
  const text = textOf(failure);
  const answer = message('llm.answered', { status, words: errorMessage.safeParse(failure.body).data ?? text });
  const cause = causeOf(failure);
  const detail = cause ? message(`llm.${cause}`, { answer }) : answer;

  if (status >= 500 || status === 408 || status === 409) return { kind: 'unavailable', detail: answer };
  if (status === 429 && cause !== 'credit') {
    // Gemini gives the delay in the body.
    const retryAfter = failure.retryAfter ?? /"retryDelay":"(\d+)/.exec(text)?.[1] ?? null;
    return { kind: 'rate_limited', retryAfter, detail: answer };
  }
  // This batch may be the cause, and the next may pass.
  return !cause || cause === 'content' ? { kind: 'bad_reply', detail, tokens: 0 } : { kind: 'misconfigured', detail };
}

/** Whether the same request may pass without its optional parameters. Servers word this in many ways, or not at all. */
export function mayRejectOptions(failure: Failure): boolean {
  if (failure.status === 429 || causeOf(failure) === 'content') return false;
  return (
    /response_format|json_object|temperature/i.test(textOf(failure)) || classifyFailure(failure).kind === 'bad_reply'
  );
}
