import type { Response } from 'express';
import type { ComponentChildren, VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';

import { openVisit } from '../visit.ts';
import { ASSETS } from './assets.ts';
import { useVisit, VisitContext } from './context.ts';
import { Tabs, TopBar } from './navigation.tsx';

export { addressOf } from '../visit.ts';
export { useAddress, useLink } from './context.ts';

export function send(response: Response, page: VNode): void {
  const html = renderToString(<VisitContext.Provider value={openVisit(response)}>{page}</VisitContext.Provider>);
  response.type('html').set('Cache-Control', 'no-store').send(`<!doctype html>${html}`);
}

interface PageProps {
  title: string;
  /** How often the page fetches itself again. */
  refreshMs?: number;
  /** The path of a script that only this page needs. */
  script?: string;
  children: ComponentChildren;
}

export function Page({ title, refreshMs, script, children }: PageProps) {
  const { reader, notice } = useVisit();
  return (
    <html lang={reader.lang}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Zamer`}</title>
        <link rel="icon" href={ASSETS.icon.path} />
        <link rel="stylesheet" href={ASSETS.styles.path} />
        <script src={ASSETS.script.path} type="module" />
        {script && <script src={script} type="module" />}
      </head>
      <body>
        <div id="page">
          <TopBar />
          <aside class="messages" aria-label={reader.t('page.messages')}>
            <p id="offline" class="notice bad" role="alert" hidden>
              {reader.t('page.offline')}
            </p>
            {notice && (
              <p id="notice" class={`notice ${notice.tone}`} role={notice.tone === 'bad' ? 'alert' : 'status'}>
                <span>{notice.words}</span>
                <button type="button" class="plain" data-dismiss aria-label={reader.t('page.dismiss')}>
                  ×
                </button>
              </p>
            )}
          </aside>
          <main data-refresh={refreshMs}>
            <Tabs />
            {children}
          </main>
        </div>
      </body>
    </html>
  );
}
