import type { ArticulumSummary, RunStatus } from '@zamer/domain';
import { outcomeLabel, outcomeMeaning, webAddress } from '@zamer/files';
import type { ComponentChildren } from 'preact';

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

/** `status` is the run's: what a cancelled one did not reach is no longer pending. */
export function OutcomeBadge({
  summary: { outcome, incomplete },
  status,
}: {
  summary: ArticulumSummary;
  status?: RunStatus;
}) {
  const { t, lang } = useReader();
  const look = status === 'cancelled' && outcome === 'pending' ? status : outcome;
  return (
    <span>
      <span class={`badge ${look}`} title={outcomeMeaning(outcome, lang, status)}>
        {outcomeLabel(outcome, lang, status)}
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
