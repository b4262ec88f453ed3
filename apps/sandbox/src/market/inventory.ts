import { arrivalDays } from './calendar.ts';
import { Dice } from './dice.ts';
import { Edits, type Edit } from './edits.ts';
import { ItemIds } from './item-ids.ts';
import { listingOn, repeatOf, type Origin } from './listing.ts';
import { GIVEN_AWAY_BY, NATURES, type Listing, type Nature, type Profile } from './nature.ts';
import { checkProfile, drawProfile, LEAST_PRICE_FOR_BAIT, WITNESSES_OF_BAIT } from './profile.ts';
import { drawShops } from './sellers.ts';
import { drawPart, numberKey } from './wording.ts';

export const PAGE_SIZE = 50;
/** Sellers of shared listings are named from here on, past any seller of a single number. */
const SHARED_PLACE = 100_000;

export interface InventoryOptions {
  seed?: number | string;
  /** Forces a number's stock. It is given the number in upper case, without punctuation. */
  stock?: (articulum: string) => Profile | undefined;
  /** Each group gets one more genuine listing, which names all its numbers and is found by each. */
  shared?: readonly (readonly string[])[];
}

/** A part as a dealer's list would describe it. */
export interface PartFacts {
  name: string;
  maker: string;
  goingPrice: number;
  /** What a dealer might pay for one. For some parts it leaves no margin. */
  cost: number;
}

export interface Shelf {
  profile: Profile;
  /** In the order of the search, with those that are not listed today. */
  listings: Listing[];
}

/** Listings are made afresh from the seed whenever they are asked for. Only the day and the edits are state. */
export class Inventory {
  readonly seed: number | string;
  readonly #stock: InventoryOptions['stock'];
  readonly #groups: string[][];
  readonly #ids: ItemIds;
  readonly #edits = new Edits();
  #day = 0;

  constructor({ seed = 1, stock, shared = [] }: InventoryOptions) {
    this.seed = seed;
    this.#stock = stock;
    this.#groups = shared.map((group) => group.map(numberKey));
    this.#ids = new ItemIds(seed);
    const numbers = this.#groups.flat();
    if (new Set(numbers).size < numbers.length) throw new RangeError('A number can be in one shared group only.');
  }

  get day(): number {
    return this.#day;
  }

  advance(days: number): void {
    if (!Number.isFinite(days) || days < 0) throw new RangeError(`The sandbox cannot advance by ${days} days.`);
    this.#day += days;
  }

  edit(itemId: string, edit: Edit): () => void {
    if (!this.find(itemId)) throw new RangeError(`The sandbox has no listing ${itemId}. Take an id from answer().`);
    return this.#edits.add(itemId, edit, this.#day);
  }

  part(number: string): PartFacts {
    const { part, goingPrice } = this.#plan(number).trade;
    const cost = goingPrice * new Dice(this.seed, number, 'cost').between(0.5, 0.95);
    return { name: part.name, maker: part.maker, goingPrice: Math.round(goingPrice), cost: Math.round(cost) };
  }

  shelf(number: string, day = this.#day): Shelf {
    if (!Number.isFinite(day) || day < 0) throw new RangeError(`The sandbox has no day ${day}. It starts on day 0.`);
    const { profile, trade, partners } = this.#plan(number);
    const listings: Listing[] = [];
    const nextId = (): string => this.#ids.issue(number, 'results', listings.length);
    const add = (nature: Nature, rest: Pick<Origin, 'churn' | 'arrivesOnDay' | 'seller'>): void => {
      const place = listings.length;
      const idOfRepost = profile.lively ? (nth: number) => this.#ids.issue(number, `repost ${nth}`, place) : undefined;
      listings.push(listingOn(day, { ...trade, ...rest, id: nextId(), idOfRepost, nature, numbers: [number], place }));
    };

    const shops = profile.shops ? drawShops(new Dice(this.seed, number, 'shops')) : {};
    for (const nature of NATURES) {
      for (let nth = 0; nth < (profile[nature] ?? 0); nth++) {
        if (nature === 'repeat') {
          // Genuine listings come first, so there is always one at this index.
          listings.push(repeatOf(listings[nth % (profile.genuine ?? 1)] as Listing, nextId(), day));
          continue;
        }
        // Days must not make a verdict doubtful: bait keeps its witnesses, and a wrong price stays wrong.
        const witness = Boolean(profile.bait || profile.counterfeit) && listings.length < WITNESSES_OF_BAIT;
        const churn = Boolean(profile.churn) && !witness && ['nothing', 'card'].includes(GIVEN_AWAY_BY[nature]);
        add(nature, { churn, seller: shops[nature]?.[nth] });
      }
    }
    const arrivals = profile.churn
      ? arrivalDays(day, profile.genuine ?? 0, new Dice(this.seed, number, 'arrivals'))
      : [];
    for (const arrivesOnDay of arrivals) add('genuine', { churn: true, arrivesOnDay });
    if (partners) {
      const id = this.#ids.issue(partners[0], 'shared', 0);
      const origin = { ...trade, id, numbers: partners, place: SHARED_PLACE, churn: false };
      listings.unshift(listingOn(day, { ...origin, nature: 'genuine' }));
    }
    const shuffled = new Dice(this.seed, number, 'order').shuffled(listings);
    return { profile, listings: shuffled.map((listing) => this.#edits.appliedTo(listing, day)) };
  }

  /** Listings that a search page shows without their being results. The genuine ones would pass any filter. */
  bystanders(number: string, nature: 'genuine' | 'otherPart', count: number): Listing[] {
    const { trade } = this.#plan(number);
    return Array.from({ length: count }, (_, place) => {
      const id = this.#ids.issue(number, nature, place);
      const listing = listingOn(this.#day, { ...trade, id, nature, numbers: [number], place, churn: false });
      return this.#edits.appliedTo(listing, this.#day);
    });
  }

  find(itemId: string, numberInAddress?: string): Listing | undefined {
    const number = this.#ids.numberOf(itemId) ?? numberInAddress;
    if (number === undefined) return undefined;
    const isWanted = (listing: Listing): boolean => listing.id === itemId;
    return (
      this.shelf(number).listings.find(isWanted) ??
      this.bystanders(number, 'genuine', PAGE_SIZE).find(isWanted) ??
      this.bystanders(number, 'otherPart', PAGE_SIZE).find(isWanted)
    );
  }

  #plan(number: string) {
    const profile = this.#profile(number);
    const partners = this.#groups.find((group) => group.includes(number)) as Origin['numbers'] | undefined;
    // Numbers that share a listing are one part, with one going price.
    const lead = partners?.[0] ?? number;
    const profiles = partners?.map((partner) => this.#profile(partner)) ?? [profile];
    const dice = new Dice(this.seed, lead, 'trade');
    const least = profiles.some(({ bait }) => bait) ? LEAST_PRICE_FOR_BAIT : 2500;
    const drawn = Math.exp(dice.between(Math.log(least), Math.log(60_000)));
    const goingPrice = profiles.find(({ price }) => price)?.price ?? drawn;
    return { profile, partners, trade: { part: drawPart(lead, dice), goingPrice } };
  }

  #profile(number: string): Profile {
    const forced = this.#stock?.(number);
    if (!forced) return drawProfile(new Dice(this.seed, number, 'profile'));
    checkProfile(number, forced);
    return forced;
  }
}
