import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

import { READERS } from '../reader.ts';
import { ANY_ORIGIN, type Visit } from '../visit.ts';

export const VisitContext = createContext<Visit>({ address: new URL(ANY_ORIGIN), reader: READERS.en });

export const useVisit = () => useContext(VisitContext);

export const useReader = () => useVisit().reader;

export const useAddress = () => useVisit().address;

type Changes = Record<string, string | number | undefined>;

/** `path` with some parameters changed, or dropped when undefined. */
export function withQuery(path: string, changes: Changes): string {
  const { pathname, searchParams, hash } = new URL(path, ANY_ORIGIN);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) searchParams.delete(name);
    else searchParams.set(name, String(value));
  }
  return `${pathname}${searchParams.size > 0 ? `?${searchParams}` : ''}${hash}`;
}

/** Makes links to this page with some parameters changed. */
export function useLink(): (changes: Changes) => string {
  const { href } = useAddress();
  return (changes) => withQuery(href, changes);
}

/** Makes links to other pages and to actions, which lead back to this page as it is: filters, order and all. */
export function useOnward(): (path: string, anchor?: string) => string {
  const { pathname, search } = useAddress();
  return (path, anchor) => withQuery(path, { back: `${pathname}${search}${anchor ? `#${anchor}` : ''}` });
}
