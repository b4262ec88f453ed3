import {
  alertLanguageOf,
  layerSettings,
  lockOf,
  SAVED_GROUP_NAMES,
  savedIn,
  traitsOf,
  type SavedGroup,
  type SavedName,
  type SettingName,
  type SettingProblem,
  type Variables,
} from '@zamer/domain';
import type { SettingChanges } from '@zamer/operations';
import { type PlainCode, message, type Text } from '@zamer/messages';
import type { ComponentChildren } from 'preact';

import { Heading, Hidden } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Page } from '../ui/page.tsx';
import { capitalised } from '../ui/text.tsx';
import { SettingField } from './field.tsx';
import { controlOf } from './form.ts';

/** Few dealers need these, so they are folded and come last. */
const RARE_GROUPS: readonly SavedGroup[] = ['search', 'pace', 'llm', 'webhook', 'api'];

const GROUPS = [...SAVED_GROUP_NAMES.filter((group) => !RARE_GROUPS.includes(group)), ...RARE_GROUPS];

export interface Refusal {
  group: SavedGroup;
  /** What was typed, to be corrected rather than typed again. */
  changes: SettingChanges;
  problems: SettingProblem[];
}

interface Props {
  environment: Variables;
  saved: Variables;
  refusal?: Refusal;
  /** What stands under a group's form. */
  extras: Partial<Record<SavedGroup, ComponentChildren>>;
  /** Sections that are no settings, by the id that their title and anchor share. */
  tools: { id: 'check' | 'backup'; body: ComponentChildren }[];
}

export function called(name: SettingName): Text {
  return traitsOf(name).saved ? message('settings.quoted', { label: message(`label.${name}` as PlainCode) }) : name;
}

interface GroupProps {
  group: SavedGroup;
  environment: Variables;
  valueOf: (name: SavedName) => string;
  problems: SettingProblem[];
  /** What was typed, if it was refused. */
  typed: SettingChanges | undefined;
  children: ComponentChildren;
}

function Group({ group, environment, valueOf, problems, typed, children }: GroupProps) {
  const { t, say } = useReader();
  const names = savedIn(group);
  const own = problems.filter((problem) => names.some((name) => problem.names.includes(name)));
  const title = <h2>{t(`group.${group}`)}</h2>;
  const body = (
    <>
      <p class="quiet">{t(`group.${group}.lead`)}</p>
      {own.length > 0 && (
        <div class="notice bad" role="alert">
          <b>{t(typed ? 'settings.not_saved' : 'settings.not_used')}</b>
          {own.map(({ describe }) => (
            <p>{capitalised(say(describe(called)))}</p>
          ))}
        </div>
      )}
      <form method="post" action={`/settings#${group}`} data-guarded>
        {names.map((name) => (
          <SettingField
            name={name}
            value={(controlOf(name).kind === 'secret' ? undefined : typed?.[name]) ?? valueOf(name)}
            shown={valueOf(name)}
            lock={lockOf(name, environment)}
            invalid={own.some((problem) => problem.names.includes(name))}
          />
        ))}
        {names.some((name) => !lockOf(name, environment)) && (
          <button class="primary" data-in-place>
            {t('settings.save')}
          </button>
        )}
        <Hidden values={{ group }} />
      </form>
      {children}
    </>
  );
  if (!RARE_GROUPS.includes(group))
    return (
      <section class="card" id={group}>
        {title}
        {body}
      </section>
    );
  // A link to something inside it unfolds it.
  return (
    <details class="folded" open={own.length > 0}>
      <summary>{title}</summary>
      <div class="sections" id={group}>
        {body}
      </div>
    </details>
  );
}

export function SettingsPage({ environment, saved, refusal, extras, tools }: Props) {
  const { t } = useReader();
  const { settings, problems } = layerSettings(environment, saved);
  function valueOf(name: SavedName): string {
    const current = String(settings[name] ?? '');
    if (lockOf(name, environment)) return name === 'VOCABULARY' ? (environment[name] ?? '') : current;
    if (name === 'ALERT_LANGUAGE') return alertLanguageOf(settings);
    return saved[name] ?? (traitsOf(name).secret ? '' : current);
  }
  return (
    <Page title={t('nav.settings')}>
      <Heading title={t('nav.settings')} lead={t('settings.lead')} />
      <div class="indexed">
        <nav aria-label={t('settings.index')}>
          {[...GROUPS, ...tools.map(({ id }) => id)].map((id) => (
            <a href={`#${id}`}>{t(`group.${id}`)}</a>
          ))}
        </nav>
        <div class="sections">
          {GROUPS.map((group) => {
            const refused = refusal?.group === group ? refusal : undefined;
            return (
              <Group
                {...{ group, environment, valueOf }}
                typed={refused?.changes}
                problems={refused?.problems ?? problems}
              >
                {extras[group]}
              </Group>
            );
          })}
          {tools.map(({ id, body }) => (
            <section class="card" id={id}>
              <h2>{t(`group.${id}`)}</h2>
              <p class="quiet">{t(`group.${id}.lead`)}</p>
              {body}
            </section>
          ))}
          <p class="quiet">{t('settings.server_only')}</p>
        </div>
      </div>
    </Page>
  );
}
