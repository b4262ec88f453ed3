import { ASSETS } from '../ui/assets.ts';
import { useReader } from '../ui/context.ts';
import { Sentence } from '../ui/text.tsx';

/** It has no menu and no script, since nothing else would open. */
export function LockedPage({ wrongKey }: { wrongKey: boolean }) {
  const { t, lang } = useReader();
  const title = t(wrongKey ? 'access.wrong_key' : 'access.title');
  return (
    <html lang={lang}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Zamer`}</title>
        <link rel="icon" href={ASSETS.icon.path} />
        <link rel="stylesheet" href={ASSETS.styles.path} />
      </head>
      <body>
        <main>
          <section class="card empty">
            <h1>{title}</h1>
            <p>{t('access.how')}</p>
            <p>
              <Sentence text={t('access.again')} />
            </p>
          </section>
        </main>
      </body>
    </html>
  );
}
