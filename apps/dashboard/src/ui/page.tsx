import type { Request, Response } from 'express';
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { useContext } from 'preact/hooks';

import { ASSETS } from './assets.ts';

const NAVIGATION = {
  '/': 'Overview',
  '/runs': 'Runs',
  '/proxies': 'Proxies',
  '/incidents': 'Incidents',
  '/queues': 'Queues',
};

/** Only the path and the query of an address are ever used. */
const ANY_ORIGIN = 'http://localhost';

const Address = createContext(new URL(ANY_ORIGIN));

export const addressOf = (request: Request) => URL.parse(request.originalUrl, ANY_ORIGIN) ?? new URL(ANY_ORIGIN);

export const useAddress = () => useContext(Address);

/** Makes links to this page with some parameters changed, or dropped when undefined. */
export function useLink(): (changes: Record<string, string | number | undefined>) => string {
  const { pathname, search } = useAddress();
  return (changes) => {
    const query = new URLSearchParams(search);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) query.delete(name);
      else query.set(name, String(value));
    }
    return query.size > 0 ? `${pathname}?${query}` : pathname;
  };
}

export function send(response: Response, page: VNode): void {
  const html = renderToString(<Address.Provider value={addressOf(response.req)}>{page}</Address.Provider>);
  response.type('html').set('Cache-Control', 'no-store').send(`<!doctype html>${html}`);
}

interface PageProps {
  title: string;
  /** How often the page fetches itself again. */
  refreshMs?: number;
  children: ComponentChildren;
}

export function Page({ title, refreshMs, children }: PageProps) {
  const section = `/${useAddress().pathname.split('/')[1]}`;
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Zamer`}</title>
        <link rel="icon" href={ASSETS.icon.path} />
        <link rel="stylesheet" href={ASSETS.styles.path} />
        <script src={ASSETS.script.path} type="module" />
      </head>
      <body>
        <header class="top">
          <a class="brand" href="/">
            <img src={ASSETS.icon.path} alt="" width={22} height={22} />
            Zamer
          </a>
          <nav aria-label="Sections">
            {Object.entries(NAVIGATION).map(([path, label]) => (
              <a href={path} aria-current={path === section ? 'page' : undefined}>
                {label}
              </a>
            ))}
          </nav>
          <a class="button primary" href="/upload">
            Upload a list
          </a>
        </header>
        <p id="offline" class="notice bad" role="alert" hidden>
          The dashboard is not answering, so these figures are out of date. If it was started with a run, it ended with
          that run.
        </p>
        <main data-refresh={refreshMs}>{children}</main>
      </body>
    </html>
  );
}
