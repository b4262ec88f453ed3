/** The fields of a source's terms, which a list's preview and the page of suppliers share. */
import { ROUBLE, type Source, type SupplyTerms } from '@zamer/domain';
import { LOCALES } from '@zamer/messages';
import { checkedTerms } from '@zamer/operations';

import { plainNumber } from '../query.ts';
import { useReader } from '../ui/context.ts';
import { Field, Select } from '../ui/forms.tsx';

const RATE = 'rate.';

/** A source whose currency was set elsewhere is offered that one too. */
const USUAL_CURRENCIES = [ROUBLE, 'CNY', 'USD', 'EUR', 'AED', 'JPY', 'KRW', 'KZT', 'BYN', 'TRY', 'GBP', 'PLN'];

export const isTermsField = (name: string) =>
  name.startsWith(RATE) || ['currency', 'extraPercent', 'leadDays'].includes(name);

/** A field that the form lacks, and a rate that is left blank, stay as they are. */
export function termsIn(form: URLSearchParams): Partial<SupplyTerms> {
  const amount = <Blank,>(name: string, blank: Blank) => {
    const typed = form.get(name)?.trim();
    if (typed === undefined) return undefined;
    return typed ? Number(plainNumber(typed)) : blank;
  };
  // Rates are quoted to three or four places, so their comma is always the decimal one.
  const rates = [...form].flatMap(([name, typed]) =>
    name.startsWith(RATE) && typed.trim() ? [[name.slice(RATE.length), Number(typed.replace(',', '.'))] as const] : [],
  );
  return checkedTerms({
    currency: form.get('currency') || undefined,
    rates: Object.fromEntries(rates),
    extraPercent: amount('extraPercent', 0),
    leadDays: amount('leadDays', null),
  });
}

interface Props {
  source: Source;
  missingRates: readonly string[];
  /** Shown in the place of the source's own values. */
  typed?: URLSearchParams;
  /** The id of their form, where they stand outside it. */
  form?: string;
}

export function TermsFields({ source: { kind, terms }, missingRates, typed, form }: Props) {
  const { t, lang } = useReader();
  const names = new Intl.DisplayNames(LOCALES[lang], { type: 'currency' });
  const input = (name: string, value: number | null | undefined) => (
    <input
      {...{ name, form }}
      id={form && name}
      class="amount"
      inputMode="decimal"
      autocomplete="off"
      value={typed?.get(name) ?? value ?? ''}
      aria-invalid={missingRates.includes(name.slice(RATE.length)) || undefined}
    />
  );
  return (
    <>
      <Field label={t('terms.currency')}>
        <Select
          name="currency"
          form={form}
          chosen={typed?.get('currency') ?? terms.currency}
          options={[...new Set([...USUAL_CURRENCIES, terms.currency])].map((code) => [
            code,
            `${code}, ${names.of(code)}`,
          ])}
        />
      </Field>
      {[...new Set([...Object.keys(terms.rates), ...missingRates])].sort().map((code) => (
        <Field label={t('terms.rate', { code })}>{input(`${RATE}${code}`, terms.rates[code])}</Field>
      ))}
      {(kind === 'supplier' || terms.extraPercent > 0) && (
        <Field label={t('terms.extra')}>{input('extraPercent', terms.extraPercent)}</Field>
      )}
      {kind === 'supplier' && <Field label={t('terms.lead')}>{input('leadDays', terms.leadDays)}</Field>}
    </>
  );
}
