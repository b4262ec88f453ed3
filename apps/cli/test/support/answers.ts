// Brings a report and the sandbox's right answers to one shape, so that they can be compared whole.

function shape(articulum, { state, offers, sellers, minPrice, medianPrice, listings }) {
  return {
    articulum,
    state,
    offers,
    sellers,
    minPrice,
    medianPrice,
    listings: listings.map(({ itemId, title, price, keep, viewsTotal }) => ({
      itemId,
      title,
      price,
      keep,
      viewsTotal,
    })),
  };
}

export const reported = (articulums) => articulums.map((row) => shape(row.articulum, row));

export const rightAnswers = (sandbox, list) => list.map((articulum) => shape(articulum, sandbox.answer(articulum)));

/** Made-up part numbers in the shapes of real ones. */
export function partNumbers(count) {
  const shapes = [
    (n) => `5111${n}`,
    (n) => `06E${String(n).slice(1)}`,
    (n) => `A000${n}`,
    (n) => `${String(n).slice(2)}-60E20`,
  ];
  return Array.from({ length: count }, (_, index) => shapes[index % shapes.length](7_200_000 + index * 37));
}
