import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface MockListing {
  id: string;
  title: string;
  text: string;
  price: number | null;
}

export type MockVerdict = 'keep' | 'genuine' | 'non_original' | 'fake' | 'mismatch' | 'used';

export interface MockRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: { model: string; messages: { role: string; content: string }[]; response_format?: unknown };
  articulum: string;
  listings: MockListing[];
}

export type Fault =
  /** A response as given. A body that is no string is sent as JSON. */
  | { status: number; body?: unknown; headers?: Record<string, string> }
  /** A completion with other content, which a function makes from the right answer. */
  | { content: string | null | ((answer: string) => string); finishReason?: string; refusal?: string }
  /** No response; headers and then silence; a closed connection. */
  | 'hang'
  | 'stall'
  | 'reset';

export interface MockLlmOptions {
  /** Keeps everything by default. A rejection's evidence is the title. */
  judge?: (listing: MockListing, articulum: string) => MockVerdict | Promise<MockVerdict>;
  /** When set, any other key is answered with 401. */
  apiKey?: string;
  /** Reported for each completion: 100 by default, and null for no report. */
  tokens?: number | null;
  rejectsResponseFormat?: boolean;
}

export interface MockLlm {
  baseUrl: string;
  requests: MockRequest[];
  /** Each of the next requests meets one of these, in order. Null lets one through. */
  failNext(...faults: (Fault | null)[]): void;
  /** Every request with no fault of its own meets this one, until it is set to null. */
  failAlways(fault: Fault | null): void;
  close(): Promise<void>;
}

/** With photos, the text is the first of the message's parts. */
const textOf = (content) => (Array.isArray(content) ? content[0].text : (content ?? ''));

/** An OpenAI-compatible endpoint on loopback. */
export async function startMockLlm(options: MockLlmOptions = {}): Promise<MockLlm> {
  const { judge = () => 'keep', apiKey, tokens = 100 } = options;
  const requests: MockRequest[] = [];
  const script: (Fault | null)[] = [];
  let standingFault: Fault | null = null;

  function faultFor({ headers, body }: MockRequest): Fault | null {
    if (apiKey && headers.authorization !== `Bearer ${apiKey}`) {
      return { status: 401, body: { error: { message: `Incorrect API key: ${headers.authorization}` } } };
    }
    if (options.rejectsResponseFormat && body.response_format) {
      return { status: 400, body: { error: { message: 'Unknown parameter: response_format' } } };
    }
    return script.length > 0 ? (script.shift() ?? null) : standingFault;
  }

  async function answer(request: MockRequest, response: ServerResponse): Promise<unknown> {
    const fault = faultFor(request) ?? { content: (right: string) => right };
    if (fault === 'hang') return undefined;
    if (fault === 'reset') return response.destroy();
    if (fault === 'stall') return response.writeHead(200, { 'content-type': 'application/json' }).write('{');
    if ('status' in fault) return send(response, fault.status, fault.body ?? '', fault.headers);

    const verdicts = [];
    for (const listing of request.listings) {
      const verdict = await judge(listing, request.articulum);
      verdicts.push({ id: listing.id, verdict, evidence: verdict === 'keep' ? '' : listing.title });
    }
    const content = typeof fault.content === 'function' ? fault.content(JSON.stringify({ verdicts })) : fault.content;
    const message = { role: 'assistant', content, refusal: fault.refusal };
    return send(response, 200, {
      choices: [{ finish_reason: fault.finishReason ?? 'stop', message }],
      usage: tokens === null ? undefined : { total_tokens: tokens },
    });
  }

  const server = createServer((incoming, response) => {
    json(incoming)
      .then((parsed) => {
        const body = parsed as MockRequest['body'];
        const { articulum, listings } = JSON.parse(textOf(body.messages.at(-1)?.content));
        const request = { path: incoming.url ?? '', headers: incoming.headers, body, articulum, listings };
        requests.push(request);
        return answer(request, response);
      })
      .catch((error: unknown) => send(response, 500, String(error)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    failNext: (...faults) => void script.push(...faults),
    failAlways: (fault) => void (standingFault = fault),
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

function send(response: ServerResponse, status: number, body: unknown, headers?: Record<string, string>): void {
  const isText = typeof body === 'string';
  response.writeHead(status, { 'content-type': isText ? 'text/plain' : 'application/json', ...headers });
  response.end(isText ? body : JSON.stringify(body));
}
