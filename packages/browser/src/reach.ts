import { createHash, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext, rootCertificates, type SecureContext } from 'node:tls';

import { InputError, isLoopbackHost, messageOf, type Settings } from '@zamer/domain';

export type ReachSettings = Pick<Settings, 'AVITO_BASE_URL' | 'BROWSER_TRUSTED_CERT'>;

export interface Endpoint {
  host: string;
  port: number;
}

/** Where connections may go, and whose certificates they accept. */
export interface Reach {
  site: Endpoint;
  allows: (host: string) => boolean;
  /** Sees each target before it is dialled. Gives the endpoint to dial in its place, or throws a FaultError. */
  vet?: (target: Endpoint) => Promise<Endpoint>;
  /** Undefined when Node's own roots are enough. */
  secureContext: SecureContext | undefined;
  /** The same rules, for Chromium. */
  switches: string[];
}

export const withoutBrackets = (host: string) => host.replace(/^\[|\]$/g, '');

function endpointOf(address: string): Endpoint {
  const { hostname, port, protocol } = new URL(address);
  return { host: withoutBrackets(hostname), port: Number(port) || (protocol === 'https:' ? 443 : 80) };
}

function readCertificates(path: string): X509Certificate[] {
  try {
    const blocks = readFileSync(path, 'utf8').match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
    if (!blocks) throw new Error('it holds no certificate');
    return blocks.map((block) => new X509Certificate(block));
  } catch (error) {
    throw new InputError(`Cannot use BROWSER_TRUSTED_CERT ${path}: ${messageOf(error)}. Name a PEM file, or unset it.`);
  }
}

function keyHash({ publicKey }: X509Certificate): string {
  return createHash('sha256')
    .update(publicKey.export({ type: 'spki', format: 'der' }))
    .digest('base64');
}

export function reachOf(settings: ReachSettings): Reach {
  const site = endpointOf(settings.AVITO_BASE_URL);
  // A stand-in site may serve saved pages, which name real hosts.
  const confined = isLoopbackHost(site.host);
  const trusted = settings.BROWSER_TRUSTED_CERT ? readCertificates(settings.BROWSER_TRUSTED_CERT) : [];
  const switches: string[] = [];
  if (confined) {
    const exceptions = [...new Set(['localhost', '127.0.0.1', '::1', site.host])].map((host) => `EXCLUDE ${host}`);
    switches.push(`--host-resolver-rules=MAP * ~NOTFOUND, ${exceptions.join(', ')}`);
  }
  if (trusted.length > 0) switches.push(`--ignore-certificate-errors-spki-list=${trusted.map(keyHash).join(',')}`);
  return {
    site,
    allows: (host) => !confined || isLoopbackHost(host),
    secureContext:
      trusted.length > 0 ? createSecureContext({ ca: [...rootCertificates, ...trusted.map(String)] }) : undefined,
    switches,
  };
}
