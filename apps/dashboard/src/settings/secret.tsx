import { randomBytes } from 'node:crypto';

import { lockOf, type Settings } from '@zamer/domain';

import { useReader } from '../ui/context.ts';

/** Secrets that a person would otherwise need a terminal to make. */
export const MAKERS = {
  API_TOKEN: () => randomBytes(24).toString('hex'),
  WEBHOOK_SECRET: () => `whsec_${randomBytes(32).toString('base64')}`,
};

export type SecretName = keyof typeof MAKERS;

export interface MadeSecret {
  name: SecretName;
  secret: string;
}

interface Props {
  name: SecretName;
  settings: Settings;
  /** The one that was made a moment ago, if any. */
  made: MadeSecret | undefined;
}

export function MakeSecret({ name, settings, made }: Props) {
  const { t } = useReader();
  if (lockOf(name, settings.environment)) return null;
  return (
    <form
      class="stack"
      method="post"
      action={`/settings/make/${name}`}
      data-confirm={settings[name] && t('settings.replace_secret')}
    >
      <p>
        <button data-in-place>{t(`settings.make.${name}`)}</button>
      </p>
      {made?.name === name && (
        <p class="notice good stack" role="status">
          {t('settings.shown_once')}
          <code id="secret" class="secret">
            {made.secret}
          </code>
        </p>
      )}
    </form>
  );
}
