import { type ChatMessage, messagesFor } from '@zamer/appraisal';
import { excerpt, messageOf, onAbort, type ReviewItem } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { chatCompletions, EndpointError } from './endpoint.ts';
import { classifyFailure, failureIn, mayRejectOptions } from './failure.ts';
import { readReply } from './reply.ts';
import type { ReviewResult } from './result.ts';

export interface ReviewerOptions {
  baseUrl: string;
  model: string;
  apiKey?: string;
  /** Covers a whole review, to the reply's last byte. */
  timeoutMs: number;
}

export interface Reviewer {
  /** Never rejects. Makes one request, and a plainer second only if the server turns down JSON mode. */
  review(articulum: string, items: readonly ReviewItem[], signal: AbortSignal): Promise<ReviewResult>;
}

const MAX_QUOTE_LENGTH = 400;
const OPTIONAL_PARAMETERS = { temperature: 0, response_format: { type: 'json_object' } } as const;

export function createReviewer({ baseUrl, model, timeoutMs, ...options }: ReviewerOptions): Reviewer {
  const apiKey = options.apiKey?.trim();
  const completions = chatCompletions(baseUrl, apiKey, timeoutMs);
  let takesOptions = true;

  async function complete(messages: ChatMessage[], signal: AbortSignal): Promise<unknown> {
    if (takesOptions) {
      try {
        return await completions.create({ model, messages, ...OPTIONAL_PARAMETERS }, { signal });
      } catch (error) {
        if (!(error instanceof EndpointError && mayRejectOptions(error.failure))) throw error;
      }
    }
    const body = await completions.create({ model, messages }, { signal });
    takesOptions = false;
    return body;
  }

  async function ask(articulum: string, items: readonly ReviewItem[], signal: AbortSignal): Promise<ReviewResult> {
    // The SDK's own timeout ends with the headers. AbortSignal.any would leak on a worker's long-lived signal in Node 20.
    const request = new AbortController();
    const abort = () => request.abort();
    const deadline = setTimeout(abort, timeoutMs);
    const forget = onAbort(signal, abort);
    const messages = messagesFor(articulum, items);
    try {
      const body = await complete(messages, request.signal);
      const failure = failureIn(body);
      return failure ? classifyFailure(failure) : readReply(body, items, messages);
    } catch (error) {
      if (signal.aborted) return { kind: 'cancelled' };
      if (request.signal.aborted) return { kind: 'unavailable', detail: message('llm.timeout', { ms: timeoutMs }) };
      if (error instanceof EndpointError) return classifyFailure(error.failure);
      if (error instanceof SyntaxError) return readReply(undefined, items, messages);
      return { kind: 'unavailable', detail: message('llm.request_failed', { cause: messageOf(rootCause(error)) }) };
    } finally {
      clearTimeout(deadline);
      forget();
    }
  }

  return {
    async review(articulum, items, signal) {
      if (signal.aborted) return { kind: 'cancelled' };
      if (items.length === 0) return { kind: 'judged', verdicts: new Map(), tokens: 0 };
      if (apiKey && /[^ -~]/.test(apiKey)) return { kind: 'misconfigured', detail: message('llm.unsendable_key') };
      if (/^\w+:\/\/[^/]*@/.test(baseUrl)) return { kind: 'misconfigured', detail: message('llm.credentials_in_url') };
      const result = await ask(articulum, items, signal);
      return 'detail' in result ? { ...result, detail: fitToShow(result.detail, apiKey) } : result;
    },
  };
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}

/** The endpoint's words in a message may be long, and may echo the key. */
function fitToShow(text: Text, key: string | undefined): Text {
  // Hidden before it is shortened, or half a key could survive the cut.
  if (typeof text === 'string') return excerpt(hide(key, text), MAX_QUOTE_LENGTH);
  const params = Object.entries(text.params ?? {}).map(
    ([name, value]) => [name, typeof value === 'number' ? value : fitToShow(value, key)] as const,
  );
  return { code: text.code, params: Object.fromEntries(params) };
}

function hide(key: string | undefined, text: string): string {
  if (!key) return text;
  const spellings = [key, encodeURIComponent(key), JSON.stringify(key).slice(1, -1)];
  return spellings.reduce((hidden, spelling) => hidden.replaceAll(spelling, '***'), text);
}
