/** What orders and prices read of a row of `current_parts`, aliased `p`. */
import { CERTAINTIES } from '@zamer/domain';
import { sql } from 'kysely';

import { certaintyRank } from '../conclusions/sifting.ts';

export const NAMES = sql`p.id::text as "partId", p.spelling as articulum, p.facts -> 'brand' as brand, p.facts -> 'name' as name`;

/** No money is spent on a price that has yet to take in a correction. */
export const CERTAINTY = sql`case when stale and figures ? 'marketPrice' then 'doubtful'
  else (${CERTAINTIES}::text[])[1 + ${certaintyRank({ asOf: null })}] end`;
