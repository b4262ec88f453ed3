/** What the fleet would see of one part, and what the real appraisal makes of it. */
import { appraise } from '@zamer/appraisal';
import {
  type CardHistory,
  DAY_MS,
  type Figures,
  freezeSettings,
  NO_CARD,
  NO_SNIPPET,
  parseSettings,
  type Policy,
  RATE_LASTS_DAYS,
  type Sighting,
  type Snippet,
} from '@zamer/domain';

import type { Advert, SimulatedPart } from './market.ts';

const SETTINGS = freezeSettings(parseSettings({}));

export const timeOf = (day: number) => new Date(Date.parse('2026-03-02T09:00:00Z') + day * DAY_MS);

const GENUINE = { originality: 'original', manufacturer: 'VAG', condition: 'new' } as const;
const FIELDS: Record<Advert['nature'], Partial<Snippet>> = {
  genuine: GENUINE,
  usedOnCard: GENUINE,
  used: { ...GENUINE, condition: 'used' },
  aftermarket: { originality: 'analog', manufacturer: 'Febi', condition: 'new' },
};

export interface Look {
  figures: Figures;
  requests: number;
}

/** Remembers a part's latest search and its cards, as the store does. */
export class Observer {
  readonly part: SimulatedPart;
  private readonly cards: Map<string, CardHistory>;
  private last: { adverts: readonly Advert[]; circumstances: string; look: Look } | null = null;

  constructor(part: SimulatedPart, from?: Observer) {
    this.part = part;
    this.cards = new Map(from?.cards);
  }

  private search(day: number): Sighting[] {
    const { number, days } = this.part;
    return days[day]!.adverts.map(({ itemId, price, nature }) => ({
      seenAt: timeOf(day),
      snippet: {
        ...NO_SNIPPET,
        ...FIELDS[nature],
        itemId,
        price,
        partNumber: number,
        title: `Насос ${number}`,
        sellerId: `shop${itemId}`,
      },
    }));
  }

  private read(itemId: string, day: number): void {
    const advert = this.part.days[day]!.adverts.find((each) => each.itemId === itemId);
    const card = advert && {
      ...NO_CARD,
      itemId,
      price: advert.price,
      description: advert.nature === 'usedOnCard' ? 'Деталь б/у, с разбора' : null,
      viewsTotal: Math.round(advert.viewsPerDay * (day - advert.listedOn)),
      viewsToday: Math.round(advert.viewsPerDay / 2),
    };
    const { latest, earlier = [] } = this.cards.get(itemId) ?? {};
    this.cards.set(itemId, {
      latest: { id: itemId, readAt: timeOf(day), card: card ?? null },
      earlier: latest?.card ? [{ ...latest.card, readAt: latest.readAt }, ...earlier.slice(0, 3)] : earlier,
      removedTwice: !card && latest?.card === null,
    });
  }

  /** All that tells two looks at the same adverts apart: the policy, and the ages at which a card counts for less. */
  private circumstances(day: number, policy: Policy): string {
    const limits = [RATE_LASTS_DAYS - 1, RATE_LASTS_DAYS, policy.cardHours! / 24];
    const ageOf = ({ latest }: CardHistory) => (+timeOf(day) - +latest.readAt) / DAY_MS;
    return JSON.stringify([policy, [...this.cards.values()].map((card) => limits.map((limit) => ageOf(card) > limit))]);
  }

  /** As `look`, but one that would only repeat the last is not appraised again, which halves the benchmark's time. */
  lookAgain(day: number, policy: Policy): Look {
    const { adverts } = this.part.days[day]!;
    const { last } = this;
    if (last?.adverts === adverts && last.circumstances === this.circumstances(day, policy)) return last.look;
    const look = this.look(day, policy);
    this.last =
      look.requests === this.part.pages ? { adverts, look, circumstances: this.circumstances(day, policy) } : null;
    return look;
  }

  /** One row of a run: the search, and then the cards that the appraisal asks for. */
  look(day: number, policy: Policy): Look {
    const { number, dealer, pages } = this.part;
    const now = timeOf(day);
    const terms = { ...SETTINGS, criteria: SETTINGS, policy, startedAt: now, newsSince: now, onlyItems: null };
    const evidence = {
      articulum: number,
      facts: { cost: dealer.cost! },
      scope: 'site /all default 10',
      searchedAt: now,
      complete: true,
      sightings: this.search(day),
      cards: this.cards,
      failedCards: new Set<string>(),
      corrections: new Map(),
      sellerCorrections: new Map(),
      reviewOf: () => null,
      earlier: null,
    };
    for (let requests = pages; ;) {
      const { appraisal, wantedCards } = appraise(evidence, terms);
      if (wantedCards.length === 0) return { figures: appraisal.figures, requests };
      for (const itemId of wantedCards) this.read(itemId, day);
      requests += wantedCards.length;
    }
  }
}
