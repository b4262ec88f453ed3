import type { ComponentChildren } from 'preact';

import { Hidden } from './blocks.tsx';
import { useAddress, useLink, useOnward, useReader } from './context.ts';

interface FieldProps {
  label: string;
  hint?: ComponentChildren;
  /** Takes the width that its row has left. */
  grow?: boolean;
  children: ComponentChildren;
}

export function Field({ label, hint, grow, children }: FieldProps) {
  return (
    <label class={grow ? 'grow' : undefined}>
      <span class="label">{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

interface SelectProps {
  name: string;
  chosen: string | undefined;
  /** The id of its form, where it stands outside that. */
  form?: string;
  options: readonly (readonly [value: string, label: string])[];
}

export function Select({ name, chosen = '', form, options }: SelectProps) {
  return (
    <select name={name} form={form}>
      {options.map(([value, label]) => (
        <option value={value} selected={value === chosen}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface ActionProps {
  /** Its route ends with `finish`, which returns to this page. */
  path: string;
  values?: Record<string, string | number | undefined>;
  /** The id of the place to return to. */
  anchor?: string;
  /** Asked first. */
  question?: string;
  look?: 'primary' | 'danger';
  /** A key that presses it. */
  hotkey?: string;
  /** The page is updated where it stands, and keeps what is typed in its other forms. */
  inPlace?: boolean;
  children: ComponentChildren;
}

/** A button that changes something. */
export function Action({ path, values, anchor, question, look, hotkey, inPlace, children }: ActionProps) {
  return (
    <form method="post" action={useOnward()(path, anchor)} data-confirm={question}>
      <button class={look} aria-keyshortcuts={hotkey} data-in-place={inPlace}>
        {children} {hotkey && <kbd aria-hidden="true">{hotkey}</kbd>}
      </button>
      {values && <Hidden values={values} />}
    </form>
  );
}

/** The parameters of this page's address but `without` and the page number, to carry through a form. */
export function Carried({ without = [], also }: { without?: readonly string[]; also?: Record<string, string> }) {
  const kept = [...useAddress().searchParams].filter(([name, value]) => value && ![...without, 'page'].includes(name));
  return <Hidden values={{ ...Object.fromEntries(kept), ...also }} />;
}

interface FiltersProps {
  /** The parameters that the form's own fields set. The others in the address are kept. */
  names: readonly string[];
  /** What Reset drops besides them, such as the parameters of chips. */
  resets?: readonly string[];
  children: ComponentChildren;
}

/** Stands directly above its table. */
export function Filters({ names, resets = [], children }: FiltersProps) {
  const { t } = useReader();
  const { pathname, searchParams } = useAddress();
  const set = [...names, ...resets].filter((name) => searchParams.get(name));
  const cleared = useLink()(Object.fromEntries([...names, ...resets, 'page'].map((name) => [name, undefined])));
  return (
    <form class="row fields filters" action={pathname} role="search" aria-label={t('page.filters')}>
      {children}
      <span class="row" id="rows">
        <button>{t('page.apply')}</button>
        {set.length > 0 && (
          <a class="button" href={cleared}>
            {t('page.reset')}
          </a>
        )}
      </span>
      <Carried without={names} />
    </form>
  );
}

interface RangeProps {
  label: string;
  from: string;
  to: string;
  autofocus?: boolean;
  children?: ComponentChildren;
}

/** "At least" and "at most" for one figure, with the values of the address. */
export function Range({ label, from, to, autofocus, children }: RangeProps) {
  const { t } = useReader();
  const { searchParams } = useAddress();
  const bound = (name: string, end: 'from' | 'to') => (
    <input
      class="amount"
      inputMode="decimal"
      autofocus={autofocus && end === 'from'}
      name={name}
      value={searchParams.get(name) ?? ''}
      placeholder={t(`page.${end}`)}
      aria-label={t(`page.range_${end}`, { label })}
    />
  );
  return (
    <fieldset class="range">
      <legend class="label">{label}</legend>
      {bound(from, 'from')}
      {bound(to, 'to')}
      {children}
    </fieldset>
  );
}
