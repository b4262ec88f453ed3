import { recipientsOf, type RecipientStatus, recipientText } from '@zamer/domain';
import { testAlerts } from '@zamer/fleet';
import { Router } from 'express';

import type { DashboardOptions } from '../options.ts';
import { useReader } from '../ui/context.ts';
import { Action } from '../ui/forms.tsx';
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

export function alertRoutes({ db, settings }: DashboardOptions): Router {
  return Router().post('/settings/alerts/test', async (request, response) => {
    const back = '/settings#alerts';
    if (recipientsOf(settings).length === 0) return finish(response, back, message('alerts.noChannel'), 'bad');
    // A notice is short, so failures come first.
    const results = (await testAlerts(db, settings)).toSorted((a, b) => Number(a.sent) - Number(b.sent));
    const words = results.map(({ text }) => readerOf(request).say(text)).join(' ');
    finish(response, back, words, results.every(({ sent }) => sent) ? 'good' : 'bad');
  });
}
