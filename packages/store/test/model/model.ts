// What the dealer did and what the site showed, as plain lists, and the state that follows. It shares no code with Zamer.
export class Model {
  day = 0;
  priceShare = 1;
  #order = 0;
  /** Each source's lists, oldest first. A list maps numbers to lines. */
  loads = { '': [], Alpha: [], Beta: [] };
  rate;
  fee = 0;
  ownSeller;
  home;
  /** By number, once it has been in a run. */
  minPrice = new Map();
  rejected = new Set();
  #searches = [];
  #cards = new Map();
  #rows = [];

  searched(number, region, listings) {
    this.#searches.push({ id: this.#searches.length + 1, number, region, listings, order: ++this.#order });
  }

  read({ itemId, price }) {
    this.#cards.set(itemId, { price, order: ++this.#order });
  }

  finished(runId, number, searchId) {
    this.#rows.push({ runId, number, search: this.#searches.find(({ id }) => id === searchId) });
  }

  pruned(runIds) {
    this.#rows = this.#rows.filter(({ runId }) => !runIds.includes(runId));
  }

  forgetCardsBut(itemIds) {
    for (const itemId of this.#cards.keys()) if (!itemIds.includes(itemId)) this.#cards.delete(itemId);
  }

  /** Beta's prices are yuan. */
  costOf(number) {
    const offers = ['Alpha', 'Beta'].flatMap((supplier) => {
      const line = this.loads[supplier].at(-1)?.get(number);
      const rate = supplier === 'Beta' ? this.rate : 1;
      return line && line.stock > 0 && rate ? [{ supplier, cost: line.cost * rate }] : [];
    });
    const own = this.loads[''].findLast((list) => list.get(number)?.cost)?.get(number).cost ?? null;
    return offers.sort((a, b) => a.cost - b.cost)[0] ?? { supplier: null, cost: own };
  }

  /** Undefined for a part that is not measured there. */
  stateOf(number, region) {
    const searches = this.#rows.filter((row) => row.number === number && row.search.region === region);
    const [newest] = searches.map(({ search }) => search).sort((a, b) => b.order - a.order);
    if (!newest) return undefined;
    const floor = this.minPrice.get(number) ?? 0;
    const offers = newest.listings
      .filter(({ itemId, price }) => !this.rejected.has(itemId) && price >= floor)
      .map((listing) => {
        const card = this.#cards.get(listing.itemId);
        return card?.order > newest.order ? { ...listing, price: card.price } : listing;
      })
      .filter(({ price }) => price >= floor);
    const prices = offers.filter(({ sellerId }) => sellerId !== this.ownSeller).map(({ price }) => price);
    const marketPrice = prices.length > 0 ? Math.min(...prices) : null;
    const { cost, supplier } = this.costOf(number);
    const netMargin =
      marketPrice === null || cost === null ? null : marketPrice - cost - (marketPrice * this.fee) / 100;
    return { region, offers: offers.length, marketPrice, cost, supplier, netMargin };
  }
}
