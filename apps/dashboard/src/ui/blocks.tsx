import type { ComponentChildren } from 'preact';

import { useLink } from './page.tsx';
import { figure } from './text.tsx';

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

/** Filters this page's table by one parameter. A choice that would show nothing is left out. */
export function Chips({ name, choices, chosen }: { name: string; choices: Choice[]; chosen: string | undefined }) {
  const link = useLink();
  return (
    <nav class="row" aria-label={`Filter by ${name}`}>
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
