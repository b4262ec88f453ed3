import type { ShowChallenge } from '@zamer/domain';

import type { Fleet, Role } from './context.ts';
import { appraisalHandler } from './handlers/appraisal.ts';
import { cardHandler } from './handlers/card.ts';
import { catalogHandler } from './handlers/catalog.ts';
import { proxySweepProcessor } from './handlers/proxy-sweep.ts';
import { reviewHandler } from './handlers/review.ts';
import { processorFor } from './job.ts';
import type { ReadTextFile } from './pool/sources.ts';
import { type Network, openSite, type Site } from './site/site.ts';
import { holdWindows } from './windows/holder.ts';

/** A stand-in for the browser has no window to show. */
type Browsing = Network & { showChallenge?: ShowChallenge };

const sites = new WeakMap<Fleet, Site>();

/** The catalog and card roles of one process share its browser and its line. Roles start one after another. */
async function siteOf(fleet: Fleet, network: Browsing): Promise<Site> {
  const known = sites.get(fleet);
  if (known) return known;
  const site = await openSite(fleet, network);
  sites.set(fleet, site);
  if (network.showChallenge) holdWindows(fleet, network.showChallenge);
  return site;
}

export function catalogRole(network: Browsing): Role {
  return {
    name: 'catalog',
    queues: ['catalog'],
    slots: (settings) => settings.TOTAL_BROWSER_WORKERS,
    start: async (fleet) => processorFor(fleet, catalogHandler(fleet, await siteOf(fleet, network))),
  };
}

export function cardRole(network: Browsing): Role {
  return {
    name: 'card',
    queues: ['card'],
    slots: (settings) => settings.TOTAL_BROWSER_WORKERS,
    start: async (fleet) => processorFor(fleet, cardHandler(fleet, await siteOf(fleet, network))),
  };
}

export function validationRole(writeWorkbook?: Role['writeWorkbook'], readTextFile?: Role['readTextFile']): Role {
  return {
    name: 'validation',
    writeWorkbook,
    readTextFile,
    queues: ['validation', 'review'],
    slots: (settings) => settings.TOTAL_VALIDATION_WORKERS,
    start(fleet) {
      const [appraise, review] = [appraisalHandler(fleet), reviewHandler(fleet)];
      const handle: typeof appraise = (work, job) => (work.kind === 'review' ? review : appraise)(work, job);
      return Promise.resolve(processorFor(fleet, handle));
    },
  };
}

export function proxyRole(network: Pick<Network, 'createProbe'>, readTextFile: ReadTextFile): Role {
  return {
    name: 'proxy',
    queues: ['proxy-sweep'],
    // A long sweep must not hold up a reload or a warm-up.
    slots: () => 3,
    start: (fleet) => proxySweepProcessor(fleet, network.createProbe(fleet.settings), readTextFile),
  };
}
