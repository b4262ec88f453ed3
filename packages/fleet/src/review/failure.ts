import { z } from 'zod';
import type { ReviewResult } from './result.ts';

/** A response that is not a success. */
export interface Failure {
  status: number;
  /** As JSON where it is JSON, or else as text. */
  body: unknown;
  retryAfter: string | null;
}

const BAD_KEY = /api[ _-]?key|unauthenticated|unauthori[sz]ed/i;
/** Not "quota" or "billing": Gemini uses both words for an ordinary rate limit. */
const NO_CREDIT = /insufficient[ _](?:quota|balance|credit|funds)|credit balance/i;
const UNKNOWN_MODEL =
  /model_not_(?:found|supported)|(?:unknown|invalid|unexpected) model|not a valid model|model.{0,100}(?:not found|not exist|decommissioned)/i;
const TOO_LONG = /context[ _](?:length|size|window)|too many tokens/i;
const BAD_REGION = /(?:location|region|country).{0,30}not supported/i;

const described = z.object({ message: z.string() }).transform(({ message }) => message);
const wrapped = z.object({ error: described.or(z.string()) }).transform(({ error }) => error);
const errorMessage = z.union([z.string(), wrapped, described, z.tuple([wrapped]).transform(([message]) => message)]);

const disguised = z.object({ error: z.object({ code: z.int().min(400).max(599).catch(502) }) });

/** Gateways send 200 before the model answers, and then have only the body for an error. */
export function failureIn(body: unknown): Failure | undefined {
  const status = disguised.safeParse(body).data?.error.code;
  return status === undefined ? undefined : { status, body, retryAfter: null };
}

function textOf({ body }: Failure): string {
  return JSON.stringify(body) ?? '';
}

export function classifyFailure(failure: Failure): ReviewResult {
  const { status } = failure;
  const text = textOf(failure);
  const answer = `The endpoint answered ${status}: ${errorMessage.safeParse(failure.body).data ?? text}`;
  const misconfigured = (step: string): ReviewResult => ({ kind: 'misconfigured', detail: `${step} ${answer}` });

  if (status >= 500 || status === 408 || status === 409) return { kind: 'unavailable', detail: answer };
  if (status === 402 || NO_CREDIT.test(text)) return misconfigured('The account has no credit: top it up.');
  if (status === 429) {
    // Gemini gives the delay in the body.
    return { kind: 'rate_limited', retryAfter: failure.retryAfter ?? /"retryDelay":"(\d+)/.exec(text)?.[1] ?? null };
  }
  if (BAD_REGION.test(text)) return misconfigured('The provider does not serve this region: change AI_BASE_URL.');
  if (status === 401 || status === 403 || BAD_KEY.test(text)) return misconfigured('Check AI_API_KEY.');
  if (UNKNOWN_MODEL.test(text)) return misconfigured('Check AI_MODEL.');
  if (status < 400 || status === 404 || status === 405) return misconfigured('Check AI_BASE_URL and AI_MODEL.');
  if (status === 413 || TOO_LONG.test(text)) return misconfigured('Lower AI_BATCH_SIZE.');
  // This batch may be the cause, as with a content filter, and the next may pass.
  return { kind: 'bad_reply', detail: answer, tokens: 0 };
}

/** Whether the same request may pass without its optional parameters. Servers word this in many ways, or not at all. */
export function mayRejectOptions(failure: Failure): boolean {
  if (failure.status === 429) return false;
  return (
    /response_format|json_object|temperature/i.test(textOf(failure)) || classifyFailure(failure).kind === 'bad_reply'
  );
}
