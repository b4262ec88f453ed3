import { entriesOf, lockOf, recipientsOf, type RecipientStatus, recipientText, type Settings } from '@zamer/domain';
import { type Chat, findChats, testAlerts } from '@zamer/fleet';
import { Router } from 'express';

import type { DashboardOptions } from '../options.ts';
import { Hidden } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Action } from '../ui/forms.tsx';
import { Page, send } from '../ui/page.tsx';
import { finish, readerOf } from '../visit.ts';
import { message } from '@zamer/messages';

export function Recipients({ recipients }: { recipients: readonly RecipientStatus[] }) {
  const { t, say } = useReader();
  if (recipients.length === 0) return null;
  return (
    <div class="stack" id="recipients">
      {recipients.map((recipient) => (
        <p class={{ working: 'quiet', failing: 'notice', dead: 'notice bad' }[recipient.state]}>
          {say(recipientText(recipient))}
        </p>
      ))}
      <Action path="/settings/alerts/test" anchor="alerts" inPlace>
        {t('alerts.trial.button')}
      </Action>
    </div>
  );
}

export function FindChat({ settings }: { settings: Settings }) {
  const { t } = useReader();
  if (!settings.TELEGRAM_BOT_TOKEN || lockOf('TELEGRAM_CHAT_IDS', settings.environment)) return null;
  return <Action path="/settings/telegram/chats">{t('alerts.chats.find')}</Action>;
}

function ChatsPage({ chats, chosen }: { chats: Chat[]; chosen: string[] }) {
  const { t } = useReader();
  return (
    <Page title={t('alerts.chats.find')}>
      <section class="card narrow">
        <h1>{t('alerts.chats.find')}</h1>
        {chats.map((chat) => (
          <form method="post" action="/settings#telegram">
            <button>{t('alerts.chats.use', { ...chat })}</button>
            <Hidden
              values={{ group: 'telegram', TELEGRAM_CHAT_IDS: [...new Set([...chosen, chat.address])].join(', ') }}
            />
          </form>
        ))}
        <a href="/settings#telegram">{t('nav.settings')}</a>
      </section>
    </Page>
  );
}

export function alertRoutes({ db, settings }: DashboardOptions): Router {
  const router = Router().post('/settings/telegram/chats', async (_request, response) => {
    const chats = await findChats(settings);
    if (chats.length === 0) return finish(response, '/settings#telegram', message('alerts.chats.none'), 'bad');
    send(response, <ChatsPage chats={chats} chosen={entriesOf(settings.TELEGRAM_CHAT_IDS)} />);
  });
  return router.post('/settings/alerts/test', async (request, response) => {
    const back = '/settings#alerts';
    if (recipientsOf(settings).length === 0) return finish(response, back, message('alerts.noChannel'), 'bad');
    // A notice is short, so failures come first.
    const results = (await testAlerts(db, settings)).toSorted((a, b) => Number(a.sent) - Number(b.sent));
    const words = results.map(({ text }) => readerOf(request).say(text)).join(' ');
    finish(response, back, words, results.every(({ sent }) => sent) ? 'good' : 'bad');
  });
}
