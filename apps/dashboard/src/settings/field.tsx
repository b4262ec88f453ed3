import { chosenEvents, EVENT_TYPES, type SavedName, type SettingName } from '@zamer/domain';
import type { PlainCode } from '@zamer/messages';

import { useReader } from '../ui/context.ts';
import { controlOf, FORGET, shownName } from './form.ts';

interface Props {
  name: SavedName;
  /** Of a secret, only whether there is one is shown. */
  value: string;
  /** What was in force when the page was made. */
  shown: string;
  /** The variable of the environment that decides it. */
  lock: SettingName | undefined;
  invalid: boolean;
}

const ROWS = { VOCABULARY: 9, OWN_SELLERS: 3 };

function Input({ name, value, lock, invalid }: Props) {
  const { t } = useReader();
  const control = controlOf(name);
  const common = {
    id: name,
    name,
    disabled: lock !== undefined,
    'aria-invalid': invalid || undefined,
    'aria-describedby': `${name}-hint`,
  };
  switch (control.kind) {
    case 'number':
      return <input {...common} class="amount" inputMode="decimal" value={value} autocomplete="off" />;
    case 'flag':
      return (
        <>
          <input type="hidden" name={name} value="false" disabled={common.disabled} />
          <input {...common} type="checkbox" value="true" checked={value === 'true'} />
        </>
      );
    case 'choice':
      return (
        <select {...common}>
          {control.values.map((each) => (
            <option value={each} selected={each === value}>
              {t(`choice.${name}.${each}` as PlainCode)}
            </option>
          ))}
        </select>
      );
    case 'lines': {
      const isVocabulary = name === 'VOCABULARY';
      return (
        <textarea
          {...common}
          rows={isVocabulary ? ROWS.VOCABULARY : ROWS.OWN_SELLERS}
          spellcheck={false}
          placeholder={isVocabulary && !lock ? t('settings.vocabulary_example') : undefined}
          value={isVocabulary ? value : value.split(/\s*,\s*/).join('\n')}
        />
      );
    }
    case 'secret':
      return (
        <>
          <input
            {...common}
            type="password"
            autocomplete="new-password"
            placeholder={t(value ? 'settings.secret_kept' : 'settings.secret_none')}
          />
          {value && !lock && (
            <label class="check">
              <input type="checkbox" name={FORGET} value={name} /> {t('settings.forget')}
            </label>
          )}
        </>
      );
    case 'events':
      return (
        <fieldset id={name} class="stack" disabled={common.disabled} aria-labelledby={`${name}-label`}>
          <input type="hidden" name={name} value="none" />
          {EVENT_TYPES.map((type) => (
            <label class="check">
              <input type="checkbox" name={name} value={type} checked={chosenEvents(value).includes(type)} />
              {t(`choice.event.${type}`)}
            </label>
          ))}
        </fieldset>
      );
    case 'text':
      return <input {...common} value={value} spellcheck={false} autocomplete="off" />;
  }
}

export function SettingField(props: Props) {
  const { t } = useReader();
  const { name, lock, shown } = props;
  return (
    <div class="setting">
      <div>
        <label for={name} id={`${name}-label`}>
          {t(`label.${name}`)}
        </label>
        <small id={`${name}-hint`}>{t(`hint.${name}`)}</small>
      </div>
      <div class="stack">
        <Input {...props} />
        {controlOf(name).kind !== 'secret' && <input type="hidden" name={shownName(name)} value={shown} />}
        {lock && <small class="caution">{t('settings.locked_by', { variable: lock })}</small>}
      </div>
    </div>
  );
}
