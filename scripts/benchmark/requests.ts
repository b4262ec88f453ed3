import type { ArticulumReport } from '@zamer/domain';
import { createMarket, STOCKS } from '@zamer/sandbox';

import { checkRequests } from './checks.ts';
import { Fleet } from './fleet.ts';
import type { Bench } from './options.ts';
import { partNumbers } from './part-numbers.ts';
import { onStage } from './stage.ts';
import { figure, table, verdict } from './table.ts';

const TARGET = 0.6;

function mixOf(list: string[]) {
  const market = createMarket({ stock: STOCKS.real });
  const answers = list.map((articulum) => market.answerTo(articulum, { cards: 'always' }));
  const mean = (of: (answer: (typeof answers)[number]) => number | boolean) =>
    answers.reduce((total, answer) => total + Number(of(answer)), 0) / answers.length;
  return {
    listings: mean(({ listings }) => listings.length),
    offers: mean(({ offers }) => offers),
    confirmedOffers: mean(({ confirmedOffers }) => confirmedOffers),
    noneConfirmed: mean(({ confirmedOffers }) => confirmedOffers === 0),
    tooFew: mean(({ state }) => state !== 'DONE'),
  };
}

const hasVerifiedMinimum = ({ minPrice, listings }: ArticulumReport) =>
  listings.some(({ keep, verified, unitPrice }) => keep && verified && unitPrice === minPrice);

function runWith(cards: 'all' | 'cheapest', list: string[], bench: Bench) {
  console.error(`Measuring ${list.length} numbers with --cards ${cards}…`);
  return onStage(
    bench,
    { site: { weight: 'heavy', stock: STOCKS.real }, proxyCount: bench.concurrency },
    async (stage) => {
      const fleet = new Fleet(stage);
      await stage.finish(await fleet.startRun(list, '--cards', cards));
      if (cards === 'all') checkRequests({ name: 'zamer', reads: 'searchesAndCards' }, stage.sandbox, list);
      const parts = fleet.report();
      const { counts, requests: made } = stage.sandbox;
      const figures = {
        requests: made.length,
        searches: counts.search,
        cards: counts.card,
        proxyBytes: stage.proxyBytes,
        priced: parts.filter(({ minPrice }) => minPrice !== null).length,
        verifiedMinimums: parts.filter(hasVerifiedMinimum).length,
      };
      return { parts, figures };
    },
  );
}

export async function requests(bench: Bench) {
  const list = partNumbers(bench.quick ? 60 : 300);
  const all = await runWith('all', list, bench);
  const cheapest = await runWith('cheapest', list, bench);
  const differing = all.parts.filter((part, at) => {
    const other = cheapest.parts[at]!;
    const isSame = other.minPrice === part.minPrice && other.confirmedMinPrice === part.confirmedMinPrice;
    return hasVerifiedMinimum(part) && !(isSame && hasVerifiedMinimum(other));
  });
  const share = cheapest.figures.requests / all.figures.requests;
  return {
    articulums: list.length,
    mix: mixOf(list),
    all: all.figures,
    cheapest: cheapest.figures,
    differingMinimums: differing.map(({ articulum }) => articulum),
    share,
    target: TARGET,
    met: share <= TARGET && differing.length === 0,
  };
}

const percent = (share: number) => `${figure(share * 100)}%`;

export function describeRequests(result: Awaited<ReturnType<typeof requests>>): string {
  const { articulums, mix, all, cheapest, differingMinimums, share, met } = result;
  const runs = Object.entries({ all, cheapest }).map(([name, run]) => [
    name,
    ...[run.searches, run.cards, run.requests, run.proxyBytes / 1e6].map((value) => figure(value)),
    `${figure(run.verifiedMinimums)} of ${figure(run.priced)}`,
  ]);
  return [
    `${figure(articulums)} numbers, with ${figure(mix.listings, 1)} listings, ${figure(mix.offers, 1)} offers and ${figure(mix.confirmedOffers, 1)} confirmed offers on average.`,
    `${percent(mix.noneConfirmed)} have no confirmed offer, and ${percent(mix.tooFew)} too few offers for \`all\` to read their cards.`,
    '',
    table(['--cards', 'Searches', 'Cards', 'Requests', 'Proxy MB', 'Minimums verified'], runs),
    '',
    `Minimums that \`all\` verified and \`cheapest\` did not match: ${differingMinimums.join(', ') || 'none'}.`,
    `\`cheapest\` takes ${percent(share)} of the requests. Target ${percent(TARGET)}, with the same minimums: ${verdict(met)}.`,
  ].join('\n');
}
