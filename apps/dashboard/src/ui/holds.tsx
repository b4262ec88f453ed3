import type { Hold } from '@zamer/domain';

import { useReader } from './context.ts';
import { Sentence } from './text.tsx';

function HoldNotice({ hold: { text, nextTryAt, needsPerson, page } }: { hold: Hold }) {
  const { t, say, duration } = useReader();
  const seconds = nextTryAt === null ? null : (Date.parse(nextTryAt) - Date.now()) / 1000;
  return (
    <p class={needsPerson ? 'notice bad' : 'notice'}>
      <b>{t(needsPerson ? 'hold.needs_you' : 'hold.on_hold')}</b> <Sentence text={say(text)} />{' '}
      {seconds !== null && (seconds > 0 ? t('hold.next_try_in', { time: duration(seconds) }) : t('hold.trying_now'))}{' '}
      {page && <a href={page}>{t('hold.go', { page: page.slice(1) })}</a>}
    </p>
  );
}

/** Why work is not moving. */
export function Holds({ holds }: { holds: Hold[] }) {
  return (
    <div class="stack" role="status">
      {holds.map((hold) => (
        <HoldNotice hold={hold} />
      ))}
    </div>
  );
}
