/** A list can have 300,000 rows. No statement holds them all, and the process answers others between two. */
export function* inBatches<Item>(items: readonly Item[], size = 2000): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
