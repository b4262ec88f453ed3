import { InputError } from '@zamer/domain';
import { message } from '@zamer/messages';
import { forgetView, keepView, MOST_VIEW_NAME_LENGTH } from '@zamer/operations';
import type { SavedView } from '@zamer/store';
import { Router } from 'express';

import { readFields, readForm } from '../form-body.ts';
import type { DashboardOptions } from '../options.ts';
import { searchText } from '../query.ts';
import { useLink, useReader, withQuery } from '../ui/context.ts';
import { Action } from '../ui/forms.tsx';
import { addressOf, backOf, finish } from '../visit.ts';

export function ViewLinks({ views, current }: { views: readonly SavedView[]; current?: SavedView }) {
  const { t } = useReader();
  if (views.length === 0) return null;
  return (
    <nav class="row" aria-label={t('views.title')}>
      {views.map((view) => (
        <a class="chip" href={view.address} aria-current={view === current || undefined}>
          {view.name}
        </a>
      ))}
    </nav>
  );
}

/** Links to the saved views, and a way to save the table as it stands, or to forget it if it is saved. */
export function SavedViews({ views }: { views: readonly SavedView[] }) {
  const { t } = useReader();
  const address = useLink()({ page: undefined, add: undefined });
  const current = views.find((view) => view.address === address);
  return (
    <div class="row">
      <ViewLinks {...{ views, current }} />
      {current && (
        <Action path="/views/remove" values={{ name: current.name }} inPlace>
          {t('views.forget')}
        </Action>
      )}
      {!current && address.includes('?') && (
        <form class="row" id="save-view" method="post" action={withQuery('/views', { back: address })}>
          <input
            name="name"
            required
            maxLength={MOST_VIEW_NAME_LENGTH}
            placeholder={t('views.name')}
            aria-label={t('views.name')}
          />
          <button data-in-place>{t('views.save')}</button>
        </form>
      )}
    </div>
  );
}

export function viewRoutes({ db }: DashboardOptions): Router {
  return Router()
    .post('/views', readForm, async (request, response) => {
      const { name = '' } = readFields(request, { name: searchText });
      const address = backOf(addressOf(request));
      if (!address) throw new InputError(message('failure.unreadable'));
      await keepView(db, { name, address });
      finish(response, address, message('views.saved', { name }));
    })
    .post('/views/remove', readForm, async (request, response) => {
      const { name = '' } = readFields(request, { name: searchText });
      await forgetView(db, name);
      finish(response, '/buy', message('views.forgotten', { name }));
    });
}
