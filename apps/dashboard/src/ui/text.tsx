import type { ArticulumOutcome, ArticulumSummary } from '@zamer/domain';
import { outcomeLabel, outcomeMeaning, webAddress } from '@zamer/files';
import type { ComponentChildren } from 'preact';

import type { Reader } from '../reader.ts';
import { useReader } from './context.ts';

export const rowPath = (runId: string, position: number) => `/runs/${runId}/articulums/${position}`;

export function Time({ at }: { at: string | Date }) {
  return (
    <time class="nowrap" dateTime={new Date(at).toISOString()}>
      {useReader().time(at)}
    </time>
  );
}

/** How a price moved since the measurement before, if it did. */
export function Change({ from, to }: { from: number | null; to: number | null }) {
  const { t, roubles, change } = useReader();
  if (from === null || to === null || from === to) return null;
  return <small title={t('page.was', { price: roubles(from) })}>{change(to - from)}</small>;
}

/** A link to the marketplace. An address that came from a page is followed only if it is a web address. */
export function SiteLink({ url, children }: { url: string | null; children: ComponentChildren }) {
  const address = webAddress(url);
  if (!address) return <>{children}</>;
  return (
    <a href={address} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** What a cancelled run did not reach is no longer pending. */
export const outcomeName = (outcome: ArticulumOutcome, cancelled: boolean, { t, lang }: Reader) =>
  cancelled && outcome === 'pending' ? t('run.not_reached') : outcomeLabel(outcome, lang);

export function OutcomeBadge({
  summary: { outcome, incomplete },
  cancelled = false,
}: {
  summary: ArticulumSummary;
  cancelled?: boolean;
}) {
  const reader = useReader();
  const { t, lang } = reader;
  const abandoned = cancelled && outcome === 'pending';
  return (
    <span>
      <span
        class={`badge ${abandoned ? 'cancelled' : outcome}`}
        title={abandoned ? t('part.cancelled') : outcomeMeaning(outcome, lang)}
      >
        {outcomeName(outcome, cancelled, reader)}
      </span>{' '}
      {incomplete && <span class="badge incomplete">{t('page.incomplete')}</span>}
    </span>
  );
}

/** Makes a sentence of a clause. */
export const capitalised = (text: string) =>
  `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/(?<![.!?…])$/, '.')}`;

/** A message that was written for the terminal, with its commands in backticks. */
export function Sentence({ text }: { text: string }) {
  return (
    <>
      {capitalised(text)
        .split('`')
        .map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}
    </>
  );
}
