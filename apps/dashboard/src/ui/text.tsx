import type { ArticulumSummary, RunStatus } from '@zamer/domain';
import { outcomeLabel, outcomeMeaning, webAddress } from '@zamer/files';
import { message } from '@zamer/messages';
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

/** `status` is the run's: what a cancelled one did not reach is no longer pending. */
export function OutcomeBadge({
  summary: { outcome, incomplete },
  status,
}: {
  summary: ArticulumSummary;
  status?: RunStatus;
}) {
  const reader = useReader();
  const { t, lang } = reader;
  const look = status === 'cancelled' && outcome === 'pending' ? status : outcome;
  return (
    <span>
      <span class={`badge ${look}`} title={meaningOf(outcome, reader, status)}>
        {outcomeLabel(outcome, lang, status)}
      </span>{' '}
      {incomplete && <span class="badge incomplete">{t('page.incomplete')}</span>}
    </span>
  );
}

/** Makes a sentence of a clause. */
export const capitalised = (text: string) =>
  `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/(?<![.!?…])$/, '.')}`;

export const Sentence = ({ text }: { text: string }) => <>{capitalised(text)}</>;

/** What an outcome says of the market. */
export const meaningOf = (outcome: ArticulumSummary['outcome'], { say, lang }: Reader, status?: RunStatus) =>
  outcome === 'failed' ? say(message('report.meaning.failed')) : outcomeMeaning(outcome, lang, status);
