import { type Answer, normaliseArticulum } from '@zamer/domain';

/** The site ends a category's canonical address with the code of its filters, and has two names for all regions. */
function sectionOf({ pathname }: URL): string {
  return pathname
    .replace(/\/+$/, '')
    .replace(/-ASg[\w~-]*$/, '')
    .replace(/^\/rossiya(?=\/|$)/, '/all')
    .toLowerCase();
}

/**
 * True if a search was answered for another query, region or category than `askedUrl` names, so that its results may
 * not be taken for the whole answer. A redirect that only respells the same search is no diversion.
 */
export function divertedSearch(askedUrl: string, { url, page }: Pick<Answer, 'url' | 'page'>): boolean {
  if (page.kind !== 'catalog' && page.kind !== 'empty') return false;
  const [asked, final] = [new URL(askedUrl), new URL(url)];
  if (page.corrected || sectionOf(final) !== sectionOf(asked)) return true;
  const query = normaliseArticulum(asked.searchParams.get('q') ?? '');
  const answeredFor = [final.searchParams.get('q'), page.searchedFor].filter((words) => words !== null);
  return answeredFor.length === 0 || answeredFor.some((words) => normaliseArticulum(words) !== query);
}
