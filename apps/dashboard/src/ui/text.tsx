import type { ArticulumSummary } from '@zamer/domain';
import { countOf, numberText, outcomeLabel, outcomeMeaning, webAddress } from '@zamer/files';
import type { ComponentChildren } from 'preact';

import { useReader } from './context.ts';

export const figure = (value: number | null) => numberText(value, 'en');

export const roubles = (value: number | null) => (value === null ? '—' : `${figure(value)}\u00a0₽`);

export const counted = (count: number, noun: string) => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

export const measured = (summary: ArticulumSummary, count: number) => figure(countOf(summary, count));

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

export function OutcomeBadge({ summary: { outcome, incomplete } }: { summary: ArticulumSummary }) {
  const { t, lang } = useReader();
  return (
    <span>
      <span class={`badge ${outcome}`} title={outcomeMeaning(outcome, lang)}>
        {outcomeLabel(outcome, lang)}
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
