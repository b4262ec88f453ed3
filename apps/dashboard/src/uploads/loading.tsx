/** The part of a preview that is about the source: whose list it is, on what terms, and what loading it will change. */
import type { Source } from '@zamer/domain';
import type { Text } from '@zamer/messages';
import { type LoadChanges, rateQuestions } from '@zamer/operations';

import { TermsFields } from '../sources/terms.tsx';
import { START_FORM } from '../starting/choices.tsx';
import { Card, Tile } from '../ui/blocks.tsx';
import { useAddress, useReader } from '../ui/context.ts';
import { Field } from '../ui/forms.tsx';
import { OwnerSelect } from './owner.tsx';

/** A margin is wrong without them, so the first upload asks. */
export const FEES = ['SALE_FEE_PERCENT', 'DELIVERY_COST'] as const;

export interface Loading {
  /** As it will be. */
  source: Source;
  suppliers: string[];
  changes: LoadChanges;
  /** Why the typed terms are not taken. */
  problem: Text | undefined;
  askedFees: readonly (typeof FEES)[number][];
}

const COST_CHANGES = ['costSet', 'costFell', 'costRose', 'costLost'] as const;

function Changes({ changes }: { changes: LoadChanges }) {
  const { t, figure } = useReader();
  const shown = (['added', 'dropped', ...COST_CHANGES] as const).filter(
    (name) => name === 'added' || changes[name] > 0,
  );
  return (
    <dl class="tiles" id="changes">
      {shown.map((name) => (
        <Tile label={t(`changes.${name}`)}>
          <span class={name === 'dropped' || name === 'costLost' ? 'caution' : undefined}>{figure(changes[name])}</span>
        </Tile>
      ))}
    </dl>
  );
}

export function LoadingCard({ source, suppliers, changes, problem, askedFees }: Loading) {
  const { t, say } = useReader();
  const typed = useAddress().searchParams;
  const { missingRates } = changes;
  return (
    <Card title={t('changes.title')} id="loading">
      {source.kind !== 'adverts' && (
        <div class="row fields">
          <OwnerSelect suppliers={suppliers} supplier={source.name} form={START_FORM} />
          <TermsFields {...{ source, missingRates, typed }} form={START_FORM} />
        </div>
      )}
      <div class="stack" role="status">
        {problem && <p class="notice bad">{say(problem)}</p>}
        {rateQuestions({ missingRates, source }).map((question) => (
          <p class="notice">{say(question)}</p>
        ))}
      </div>
      <p class="quiet">{t('changes.how', { kind: source.kind })}</p>
      <Changes changes={changes} />
      {askedFees.length > 0 && (
        <fieldset class="row fields" id="fees">
          <legend>{t('changes.fees')}</legend>
          {askedFees.map((name) => (
            <Field label={t(`label.${name}`)}>
              <input
                id={name}
                name={name}
                form={START_FORM}
                class="amount"
                inputMode="decimal"
                value={typed.get(name) ?? ''}
                placeholder="0"
              />
            </Field>
          ))}
        </fieldset>
      )}
    </Card>
  );
}
