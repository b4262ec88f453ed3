// Plain JavaScript, because scripts/score-filter runs it without a build.

export const parseLines = (text) =>
  text
    .split(/\r\n|\r|\n/)
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => JSON.parse(line));

const lowestPrice = (listings) => listings.reduce((lowest, { price }) => Math.min(lowest, price), Infinity);
const ratio = (part, whole) => (whole === 0 ? 0 : part / whole);

/** Compares verdicts with labels, pooled over all groups. Listings labelled `unsure` are not counted. */
export function score(groups, verdicts) {
  const kept = new Set(verdicts.filter(({ keep }) => keep).map(({ articulum, itemId }) => `${articulum}\n${itemId}`));
  const outcomes = groups.map(({ articulum, listings }) => {
    const labelled = listings.filter(({ label }) => label === 'keep' || label === 'reject');
    return {
      labelled,
      wanted: labelled.filter(({ label }) => label === 'keep'),
      found: labelled.filter(({ itemId }) => kept.has(`${articulum}\n${itemId}`)),
    };
  });
  const all = (name) => outcomes.flatMap((outcome) => outcome[name]);
  const right = all('found').filter(({ label }) => label === 'keep').length;
  const withOffer = outcomes.filter(({ wanted }) => wanted.length > 0);
  const withoutOffer = outcomes.filter(({ wanted }) => wanted.length === 0);
  return {
    labelled: all('labelled').length,
    precision: ratio(right, all('found').length),
    recall: ratio(right, all('wanted').length),
    f1: ratio(2 * right, all('found').length + all('wanted').length),
    falsePrices: withoutOffer.filter(({ found }) => found.length > 0).length,
    groupsWithoutOffer: withoutOffer.length,
    rightMinimums: withOffer.filter(({ wanted, found }) => lowestPrice(found) === lowestPrice(wanted)).length,
    groupsWithOffer: withOffer.length,
  };
}
