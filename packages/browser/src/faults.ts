import { type Fault, messageOf, type NetworkFault } from '@zamer/domain';

/** Carries a fault up to the public function that returns it. */
export class FaultError extends Error {
  readonly fault: NetworkFault;

  constructor(fault: NetworkFault, detail: string) {
    super(detail);
    this.fault = fault;
  }
}

export const cancelled = () => new FaultError('cancelled', 'Cancelled before the answer came');

/** Playwright follows its message with a call log. */
export const headline = (error: unknown) => messageOf(error).split('\n', 1)[0]!.slice(0, 300);

/** Whatever the network does arrives as a FaultError, so any other error is the browser's own. */
export function toFault(error: unknown): Fault {
  return {
    kind: 'fault',
    fault: error instanceof FaultError ? error.fault : 'browser_failed',
    detail: headline(error),
  };
}

const OUR_OWN = /ERR_(PROXY_CONNECTION_FAILED|INSUFFICIENT_RESOURCES|OUT_OF_MEMORY|NETWORK_CHANGED|ABORTED)/;
const NO_WAY_THROUGH =
  /ERR_(NAME_|DNS_|ADDRESS_|CERT|SSL_|BAD_SSL|TUNNEL_|INTERNET_|NETWORK_ACCESS|CONNECTION_(REFUSED|FAILED|TIMED_OUT))/;
const UNLOADABLE =
  /ERR_(TOO_MANY_REDIRECTS|UNSAFE_|INVALID_(URL|REDIRECT|AUTH)|RESPONSE_HEADERS_(TOO_BIG|MULTIPLE)|CONTENT_DECODING|UNKNOWN_URL|BLOCKED_|UNEXPECTED_PROXY_AUTH)/;

/** Names the fault behind one of Chromium's `net::ERR_…` codes. */
export function networkFault(code: string, proxied: boolean): NetworkFault {
  // The only proxy that Chromium connects to is our relay.
  if (OUR_OWN.test(code)) return 'browser_failed';
  if (NO_WAY_THROUGH.test(code)) return proxied ? 'tunnel_failed' : 'site_unreachable';
  if (UNLOADABLE.test(code)) return 'bad_response';
  return code.includes('TIMED_OUT') ? 'timeout' : 'reset';
}
