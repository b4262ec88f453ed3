export const partNumbers = (count: number): string[] =>
  Array.from({ length: count }, (_, nth) => `5111${7_200_000 + nth * 37}`);
