import { type ArticulumReport, labelOf, type ListedFigure, viewsForScore } from '@zamer/domain';
import { costText, countOf } from '@zamer/files';

import { Tile } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { SiteLink } from '../ui/text.tsx';

export function FigureTiles({ row }: { row: ArticulumReport }) {
  const { t, say, lang, figure, roubles, percent } = useReader();
  const was = (before: number | null, now: number | null) =>
    before !== null && before !== now && t('page.was', { price: roubles(before) });
  const notes = (...all: (string | false | null)[]) => all.filter(Boolean).join('; ');
  // A tile's value carries its own unit.
  const label = (name: ListedFigure) => say(labelOf(name)).replace(/, ₽$/, '');
  const views = viewsForScore(row);
  const { viewsPerDay, departedViewsPerDay: departed, ownPrice, undercutBy, priceRoom } = row;
  return (
    <dl class="tiles">
      <Tile
        label={label('offers')}
        note={t('part.offers_note', { found: row.found, sellers: row.sellers, confirmed: row.confirmedOffers })}
      >
        {figure(countOf(row, row.offers))}
      </Tile>
      <Tile
        label={label('minPrice')}
        note={notes(
          row.minPrice !== null && !row.minPriceConfirmed && t('parts.unconfirmed'),
          was(row.previousMinPrice, row.minPrice),
        )}
      >
        <SiteLink url={row.cheapestUrl}>{roubles(row.minPrice)}</SiteLink>
      </Tile>
      <Tile
        label={label('medianPrice')}
        note={notes(
          row.offers > 2 && t('part.middle_half', { from: figure(row.lowerQuartile), to: roubles(row.upperQuartile) }),
          was(row.previousMedianPrice, row.medianPrice),
        )}
      >
        {roubles(row.medianPrice)}
      </Tile>
      <Tile label={label('marketPrice')} note={notes(row.marketSeller, was(row.previousMarketPrice, row.marketPrice))}>
        <SiteLink url={row.marketUrl}>{roubles(row.marketPrice)}</SiteLink>
      </Tile>
      {row.netMargin !== null && (
        <Tile
          label={label('netMargin')}
          note={notes(
            percent(row.marginPercent),
            t('figure.worked_margin', {
              market: roubles(row.marketPrice),
              cost: costText(row, lang),
              fees: roubles(row.margin! - row.netMargin),
            }),
          )}
        >
          {roubles(row.netMargin)}
        </Tile>
      )}
      {row.netMargin === null && row.breakEvenPrice !== null && (
        <Tile
          label={label('breakEvenPrice')}
          note={notes(row.opening && t('figure.opening'), t('part.cost', { cost: costText(row, lang) }))}
        >
          {roubles(row.breakEvenPrice)}
        </Tile>
      )}
      {ownPrice !== null && (
        <Tile
          label={label('ownPrice')}
          note={notes(
            t('part.rank', { rank: row.ownRank ?? 1 }),
            undercutBy !== null && t('part.undercut', { by: roubles(undercutBy) }),
            priceRoom !== null && t('part.room', { by: roubles(priceRoom) }),
          )}
        >
          {roubles(ownPrice)}
        </Tile>
      )}
      <Tile
        label={label('genuineViewsPerDay')}
        note={notes(
          departed !== null && t('figure.departed_views', { n: departed }),
          row.demandIsRough && t('figure.rough_demand'),
          viewsPerDay !== null && t('figure.all_views', { n: viewsPerDay }),
        )}
      >
        {figure(row.genuineViewsPerDay)}
      </Tile>
      {row.score !== null && views !== null && (
        <Tile
          label={label('score')}
          note={t('figure.worked_score', {
            margin: roubles(row.netMargin),
            views: figure(views),
            sellers: row.rivals + 1,
          })}
        >
          {figure(row.score)}
        </Tile>
      )}
      {row.went30Days !== null && <Tile label={label('went30Days')}>{figure(row.went30Days)}</Tile>}
      {(['aftermarketPrice', 'usedPrice'] as const).map(
        (name) => row[name] !== null && <Tile label={label(name)}>{roubles(row[name])}</Tile>,
      )}
    </dl>
  );
}
