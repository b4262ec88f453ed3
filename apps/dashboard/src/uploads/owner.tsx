/** Whose list an upload is. An empty supplier stands for the dealer, whose feed is told from the stock by what it holds. */
import { MOST_NAME_LENGTH, supplierNamed } from '@zamer/operations';

import { useReader } from '../ui/context.ts';
import { Field, Select } from '../ui/forms.tsx';

const SUPPLIER = 'supplier:';

export const ownerValue = (supplier: string) => (supplier ? `${SUPPLIER}${supplier}` : 'own');

/** Undefined if the form does not ask. */
export function supplierIn(valueOf: (name: string) => string | null): string | undefined {
  const owner = valueOf('owner');
  if (owner === 'new') return supplierNamed(valueOf('supplier') ?? '').name;
  if (owner?.startsWith(SUPPLIER)) return supplierNamed(owner.slice(SUPPLIER.length)).name;
  return owner ? '' : undefined;
}

interface QuestionProps {
  suppliers: readonly string[];
  chosen: string | undefined;
  newName: string | undefined;
}

/** No answer is ticked beforehand, since a supplier's prices would pass for what the dealer holds and paid. */
export function OwnerQuestion({ suppliers, chosen, newName }: QuestionProps) {
  const { t } = useReader();
  const choice = (value: string, label: string) => (
    <label class="check">
      <input type="radio" name="owner" value={value} checked={value === chosen} required /> {label}
    </label>
  );
  return (
    <fieldset class="stack">
      <legend class="strong">{t('owner.question')}</legend>
      {choice('own', t('owner.own'))}
      {suppliers.map((name) => choice(ownerValue(name), t('owner.supplier', { name })))}
      <div class="stack unfolding">
        {choice('new', t('owner.new'))}
        <Field label={t('owner.name')}>
          <input name="supplier" value={newName} maxLength={MOST_NAME_LENGTH} autocomplete="off" />
        </Field>
      </div>
    </fieldset>
  );
}

export function OwnerSelect({
  suppliers,
  supplier,
  form,
}: {
  suppliers: readonly string[];
  supplier: string;
  form: string;
}) {
  const { t } = useReader();
  return (
    <Field label={t('owner.question')}>
      <Select
        name="owner"
        form={form}
        chosen={ownerValue(supplier)}
        options={[...new Set(['', ...suppliers, supplier])].map((name) => [
          ownerValue(name),
          name ? t('owner.supplier', { name }) : t('owner.own_short'),
        ])}
      />
    </Field>
  );
}
