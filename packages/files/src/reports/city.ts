/** Parts of an address that are larger or smaller than a town. */
const NOT_A_TOWN =
  /\d|(?:^|\s)(?:россия|обл|область|край|республика|респ|ао|округ|район|р-н|мкр|м|метро|ул|улица|пр-т|проспект|ш|шоссе|пер|переулок|проезд|б-р|бульвар|наб|пл|тракт)(?:[\s.]|$)/i;

/** The town in an address as the site writes it: "Московская обл., Химки, ул. Ленина". */
export function cityOf(location: string | null): string | null {
  const town = location?.split(',').find((part) => part.trim() && !NOT_A_TOWN.test(part));
  return town?.trim().replace(/^г\. */, '') ?? null;
}
