/** What other areas' pages say of watching. */
import type { WatchStatus } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import type { DueLook, Freshness } from '@zamer/store';

import type { Reader } from '../reader.ts';
import { useReader } from '../ui/context.ts';

export const everyText = (days: number): Text => message('watch.every', { n: Math.round(days) });

export function dueText({ dueAt }: DueLook, now: Date, { t, date }: Reader): string {
  if (!dueAt) return t('watch.in_line');
  return dueAt > now ? t('watch.about', { date: date(dueAt) }) : t('watch.due_now');
}

export function NextLook({ look, now }: { look: DueLook; now: Date }) {
  const reader = useReader();
  const { t } = reader;
  const why = t('watch.reason', { reason: look.reason });
  return (
    <p class="quiet">
      <a href="/watch">{t('nav.watch')}</a>:{' '}
      {t('watch.of_part', { why, every: reader.say(everyText(look.everyDays)), when: dueText(look, now, reader) })}
    </p>
  );
}

/** For a dealer who has a list and has not switched watching on. */
export function WatchOffer() {
  const { t } = useReader();
  return (
    <section class="card">
      <div class="spread">
        <div class="heading">
          <h2>{t('watch.offer_title')}</h2>
          <p class="quiet">{t('watch.lead')}</p>
        </div>
        <a class="button primary" href="/watch">
          {t('watch.offer')}
        </a>
      </div>
    </section>
  );
}

export function WatchSummary({ status }: { status: WatchStatus & Freshness }) {
  const { t } = useReader();
  const { spentToday, allowance, fresh, parts, matteringFresh: n, mattering: total } = status;
  return (
    <p>
      <a href="/watch">{t('nav.watch')}</a>: {t('watch.status', { spentToday, allowance, fresh, parts })}.{' '}
      {total > 0 && `${t('watch.fresh_mattering')}: ${t('watch.share', { n, total })}.`}
    </p>
  );
}
