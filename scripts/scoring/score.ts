/** A listing with its label and what was made of it. */
export interface Case {
  /** Any label but `keep` and `reject` leaves the listing out of the count. */
  label: unknown;
  title: string;
  price: number | null;
  keep: boolean;
  confirmed: boolean;
}

export interface Group {
  articulum: string;
  cases: Case[];
}

export interface Share {
  count: number;
  of: number;
}

export interface Score {
  listings: number;
  precision: number;
  recall: number;
  f1: number;
  /** Parts that get a price, of those without a genuine offer. */
  falsePrices: Share;
  /** Parts whose minimum is that of their genuine offers, of those that have one. */
  rightMinimums: Share;
  /** Parts whose cheapest chosen listing is genuine, of those that get a price. */
  cheapestGenuine: Share;
}

export const isLabelled = ({ label }: Case): boolean => label === 'keep' || label === 'reject';
const isGenuine = ({ label }: Case) => label === 'keep';
const lowest = (cases: Case[]) => cases.reduce((least, { price }) => Math.min(least, price ?? Infinity), Infinity);
const ratio = (part: number, whole: number) => (whole === 0 ? 0 : part / whole);
const share = <Item>(items: Item[], test: (item: Item) => boolean): Share => ({
  count: items.filter(test).length,
  of: items.length,
});

/** Compares a choice of listings with the labels, pooled over all groups. */
export function score(groups: Group[], chooses: (listing: Case, articulum: string) => boolean): Score {
  const parts = groups.map(({ articulum, cases }) => {
    const labelled = cases.filter(isLabelled);
    return { labelled, genuine: labelled.filter(isGenuine), chosen: labelled.filter((one) => chooses(one, articulum)) };
  });
  const [genuine, chosen] = [parts.flatMap((part) => part.genuine), parts.flatMap((part) => part.chosen)];
  const right = chosen.filter(isGenuine).length;
  return {
    listings: parts.flatMap((part) => part.labelled).length,
    precision: ratio(right, chosen.length),
    recall: ratio(right, genuine.length),
    f1: ratio(2 * right, chosen.length + genuine.length),
    falsePrices: share(
      parts.filter((part) => part.genuine.length === 0),
      (part) => part.chosen.length > 0,
    ),
    rightMinimums: share(
      parts.filter((part) => part.genuine.length > 0),
      (part) => lowest(part.chosen) === lowest(part.genuine),
    ),
    // A genuine offer at the same price makes the minimum right.
    cheapestGenuine: share(
      parts.filter((part) => part.chosen.length > 0),
      (part) => part.chosen.some(isGenuine) && lowest(part.chosen.filter(isGenuine)) === lowest(part.chosen),
    ),
  };
}
