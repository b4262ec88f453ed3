import { randomBytes } from 'node:crypto';

import { lockOf, type Settings } from '@zamer/domain';

import { BackLink } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Action } from '../ui/forms.tsx';
import { Page } from '../ui/page.tsx';

/** Secrets that a person would otherwise need a terminal to make. */
export const MAKERS = {
  API_TOKEN: () => randomBytes(24).toString('hex'),
  WEBHOOK_SECRET: () => `whsec_${randomBytes(32).toString('base64')}`,
};

export type MadeSecret = keyof typeof MAKERS;

export function MakeSecret({ name, anchor, settings }: { name: MadeSecret; anchor: string; settings: Settings }) {
  const { t } = useReader();
  if (lockOf(name, settings.environment)) return null;
  return (
    <Action path={`/settings/make/${name}`} anchor={anchor} question={settings[name] && t('settings.replace_secret')}>
      {t(`settings.make.${name}`)}
    </Action>
  );
}

export function SecretPage({ name, secret }: { name: MadeSecret; secret: string }) {
  const { t } = useReader();
  return (
    <Page title={t(`label.${name}`)}>
      <section class="card narrow">
        <h1>{t(`label.${name}`)}</h1>
        <p>{t('settings.shown_once')}</p>
        <code id="secret" class="secret">
          {secret}
        </code>
        <BackLink to="/settings">{t('nav.settings')}</BackLink>
      </section>
    </Page>
  );
}
