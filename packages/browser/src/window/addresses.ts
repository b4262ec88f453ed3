/** A window runs other people's scripts inside the worker's network, and shows the result to a person outside it. */
import { lookup } from 'node:dns/promises';

import ipaddr from 'ipaddr.js';

import { FaultError } from '../faults.ts';
import type { Endpoint, Reach } from '../reach.ts';

export const isPublicAddress = (address: string) => ipaddr.process(address).range() === 'unicast';

/**
 * Lets connections go to the site, and to public addresses such as a captcha vendor's. The address that was checked is
 * the one that a direct connection dials, so a name cannot change its meaning in between.
 */
export function siteOrPublic(reach: Reach): Reach {
  async function vet(target: Endpoint): Promise<Endpoint> {
    const { host, port } = target;
    if (host === reach.site.host && port === reach.site.port) return target;
    const found = reach.allows(host) ? await lookup(host, { all: true }).catch(() => []) : [];
    const chosen = found.find(({ family }) => family === 4) ?? found[0];
    if (chosen && found.every(({ address }) => isPublicAddress(address))) return { host: chosen.address, port };
    throw new FaultError('bad_response', `${host}:${port} is neither the site nor a public address`);
  }
  return { ...reach, vet };
}
