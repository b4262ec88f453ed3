/** A part's price in the dealer's own city and in other regions, beside the market price. It needs no request. */
import type { ListingReport, PartReport } from '@zamer/domain';
import type { RegionalPrice } from '@zamer/store';

import { Card, Tile } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { SiteLink } from '../ui/text.tsx';

const wordsOf = (place: string) =>
  ` ${place
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/^г\.? /, '')
    .split(/[^\p{L}]+/u)
    .join(' ')
    .trim()} `;

/** Other sellers' offers in a city that could set a market price, the cheapest first. */
export const offersIn = (city: string, listings: readonly ListingReport[]) =>
  listings
    .filter(
      ({ keep, confirmed, own, availability, unitPrice }) =>
        keep && confirmed && !own && availability !== 'to_order' && unitPrice !== null,
    )
    .filter(({ location }) => wordsOf(location ?? '').includes(wordsOf(city)))
    .toSorted((a, b) => a.unitPrice! - b.unitPrice!);

export function Places({
  part,
  regions,
  city,
}: {
  part: PartReport;
  regions: RegionalPrice[];
  city: string | undefined;
}) {
  const { t, roubles, date } = useReader();
  if (regions.length < (city ? 1 : 2)) return null;
  const local = city ? offersIn(city, part.listings) : [];
  return (
    <Card title={t('places.title')} id="places">
      <dl class="tiles">
        {city && (
          <Tile label={city} note={t('places.offers', { n: local.length })}>
            <SiteLink url={local[0]?.url ?? null}>{roubles(local[0]?.unitPrice ?? null)}</SiteLink>
          </Tile>
        )}
        {regions.map(({ region, marketPrice, rivals, measuredAt }) => (
          <Tile
            label={t('places.region', { region: region.split('/')[1] ?? region })}
            note={t('places.rivals', { n: rivals, date: date(measuredAt) })}
          >
            {roubles(marketPrice)}
          </Tile>
        ))}
      </dl>
    </Card>
  );
}
