import { isChange, messageOf, type NewPrice } from '@zamer/domain';
import { proposePrices } from '@zamer/operations';
import { Router } from 'express';

import type { DashboardOptions } from '../options.ts';
import { send } from '../ui/page.tsx';
import { addressOf, languageOf } from '../visit.ts';
import { readMorning } from './facts.ts';
import { MorningPage } from './page.tsx';

export function morningRoutes(options: DashboardOptions): Router {
  let proposing: Promise<NewPrice[]> | undefined;

  /** Visits share the proposals that are under way. */
  function priceChanges(): Promise<NewPrice[]> {
    if (proposing) return proposing;
    proposing = proposePrices(options).then((proposals) => proposals.filter(isChange));
    void proposing
      .catch((error: unknown) => options.log.error(messageOf(error)))
      .finally(() => (proposing = undefined));
    return proposing;
  }

  return Router().get('/', async (request, response) => {
    // People have bookmarked views of what to buy at this address.
    if (Object.keys(request.query).some((name) => name !== 'lang' && name !== 'key'))
      return response.redirect(`/buy${addressOf(request).search}`);
    send(response, <MorningPage {...await readMorning(options, languageOf(request), priceChanges())} />);
  });
}
