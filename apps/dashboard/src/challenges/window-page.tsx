import type { ProxyReport } from '@zamer/store';

import { ASSETS } from '../ui/assets.ts';
import { Heading } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Page } from '../ui/page.tsx';

export function WindowPage({ exit, next }: { exit: ProxyReport; next: ProxyReport | undefined }) {
  const { t } = useReader();
  const title = t('challenges.windowTitle', { exit: exit.address });
  const control = (id: string, label: string, sign: string) => (
    <button type="button" id={id} aria-label={label} title={label}>
      {sign}
    </button>
  );
  return (
    <Page title={title} script={ASSETS.windowScript.path}>
      <link rel="stylesheet" href={ASSETS.windowStyles.path} />
      <Heading title={title} lead={t('challenges.windowLead')} />
      <section
        id="window"
        class="stack"
        data-path={`/challenges/${exit.id}`}
        data-opening={t('challenges.windowOpening')}
        data-offline={t('challenges.offline')}
      >
        <p id="window-state" class="notice" role="status">
          {t('challenges.needsScript')}
        </p>
        <div id="window-after" class="row" hidden>
          <button type="button" id="window-again" class="primary">
            {t('challenges.openAgain')}
          </button>
          {next && (
            <a class="button" href={`/challenges/${next.id}`}>
              {t('challenges.next')}
            </a>
          )}
          <a class="button" href="/challenges">
            {t('challenges.all')}
          </a>
        </div>
        <div id="window-live" class="stack" hidden>
          <div class="window-controls">
            <input
              id="window-keys"
              aria-label={t('challenges.type')}
              placeholder={t('challenges.type')}
              autocomplete="off"
              autocapitalize="off"
              autocorrect="off"
              spellcheck={false}
              maxLength={200}
            />
            {control('window-up', t('challenges.scrollUp'), '↑')}
            {control('window-down', t('challenges.scrollDown'), '↓')}
            {control('window-reload', t('challenges.reload'), '↻')}
            {control('window-close', t('challenges.close'), '×')}
          </div>
          <div id="window-screen" role="application" tabIndex={0} aria-label={t('challenges.screen')}>
            <img alt="" draggable={false} />
          </div>
        </div>
      </section>
    </Page>
  );
}

export function NothingWaitsPage() {
  const { t } = useReader();
  return (
    <Page title={t('nav.challenges')}>
      <section class="card empty">
        <h1>{t('challenges.noneTitle')}</h1>
        <p>{t('challenges.ending.not_waiting')}</p>
        <a href="/challenges">{t('challenges.all')}</a>
      </section>
    </Page>
  );
}
