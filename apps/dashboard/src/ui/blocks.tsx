import type { ComponentChildren } from 'preact';

import { backOf } from '../visit.ts';
import { useAddress, useLink, useReader } from './context.ts';

/** Leads to the page that the reader came from by a link of `useOnward`, or else to `to`. */
export function BackLink({ to, children }: { to: string; children: ComponentChildren }) {
  const { t } = useReader();
  const back = backOf(useAddress()) ?? to;
  const isNamed = back.split(/[?#]/)[0] === to;
  return (
    <a class="back" href={back}>
      ← {isNamed ? children : t('page.back')}
    </a>
  );
}

/** A page's title and its sentence, with the page's buttons beside them. */
export function Heading({ title, lead, children }: { title: string; lead?: string; children?: ComponentChildren }) {
  return (
    <header class="spread">
      <div class="heading">
        <h1>{title}</h1>
        {lead && <p class="quiet">{lead}</p>}
      </div>
      {children && <div class="row">{children}</div>}
    </header>
  );
}

export function Card({ title, id, children }: { title?: string; id?: string; children: ComponentChildren }) {
  return (
    <section class="card" id={id}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

export function Empty({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card empty">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Tile({
  label,
  note,
  children,
}: {
  label: string;
  note?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {children}
        {note && <small>{note}</small>}
      </dd>
    </div>
  );
}

export interface Choice {
  value: string | undefined;
  label: string;
  count: number;
}

interface ChipsProps {
  name: string;
  /** For a screen reader. Needed where a page has several rows of chips. */
  label?: string;
  choices: Choice[];
  chosen: string | undefined;
}

/** Filters this page's table by one parameter. A choice that would show nothing is left out. */
export function Chips({ name, label, choices, chosen }: ChipsProps) {
  const link = useLink();
  const { t, figure } = useReader();
  return (
    <nav class="row" aria-label={label ?? t('page.chips')}>
      {choices
        .filter(({ value, count }) => count > 0 || value === chosen)
        .map(({ value, label, count }) => (
          <a
            class={`chip ${value ?? ''}`}
            href={link({ [name]: value, page: undefined })}
            aria-current={value === chosen || undefined}
          >
            {label} <b>{figure(count)}</b>
          </a>
        ))}
    </nav>
  );
}

/** Carries parameters through a form that does not show them. */
export function Hidden({ values }: { values: Record<string, string | number | undefined> }) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return (
    <span hidden>
      {given.map(([name, value]) => (
        <input type="hidden" name={name} value={value} />
      ))}
    </span>
  );
}
