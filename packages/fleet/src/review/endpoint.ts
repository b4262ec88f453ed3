import OpenAI, { APIError, type ClientOptions } from 'openai';
import { Agent, fetch, type RequestInit } from 'undici';
import type { Failure } from './failure.ts';

const MAX_REPLY_BYTES = 4 * 2 ** 20;

/** Node's own client gives up after five minutes of silence. Here AI_TIMEOUT_MS is the only deadline. */
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

export class EndpointError extends APIError {
  readonly failure: Failure;

  constructor(status: number, body: unknown, headers: Headers) {
    super(status, undefined, undefined, headers);
    this.failure = { status, body, retryAfter: headers.get('retry-after') };
  }
}

class Client extends OpenAI {
  /** The SDK keeps only a body's `error` field, and so loses Gemini's errors, which come in a list. */
  protected override makeStatusError(status: number, json: unknown, text: string | undefined, headers: Headers) {
    return new EndpointError(status, json ?? text, headers);
  }
}

export function chatCompletions(baseUrl: string, apiKey: string | undefined, timeoutMs: number) {
  const headers = {
    accept: 'application/json',
    'content-type': 'application/json',
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
  };
  const options: ClientOptions = {
    baseURL: baseUrl.replace(/\/chat\/completions\/?$/, ''),
    // The SDK insists on a key, and a local server needs none. Our headers replace its own.
    apiKey: 'unused',
    maxRetries: 0,
    timeout: timeoutMs,
    fetch: async (url, init) =>
      bounded(
        (await fetch(url as string, { ...(init as RequestInit), headers, dispatcher, redirect: 'manual' })) as Response,
      ),
  };
  return withoutEnvironment(() => new Client(options)).chat.completions;
}

/** `OPENAI_*` variables are meant for another program, and no option stops the SDK's constructor reading them all. */
function withoutEnvironment<T>(construct: () => T): T {
  const { env } = process;
  process.env = {};
  try {
    return construct();
  } finally {
    process.env = env;
  }
}

function bounded(response: Response): Response {
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) throw new Error(`the reply is larger than ${MAX_REPLY_BYTES / 2 ** 20} MB`);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(meter), response);
}
