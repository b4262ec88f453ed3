/** How work is to be done, and what that will cost. A list's preview and the reparse page share it. */
import { CARD_CHOICES, DAY_MS, PRIORITIES, type RunOptions } from '@zamer/domain';
import type { Estimate, Saving } from '@zamer/operations';
import type { ComponentChildren } from 'preact';
import type { z } from 'zod';

import { count, oneOf } from '../query.ts';
import { Card, Tile } from '../ui/blocks.tsx';
import { useLink, useReader } from '../ui/context.ts';
import { Field, Select } from '../ui/forms.tsx';

export const CHOICES = {
  /** These two are in days. */
  reuse: count.max(365).optional(),
  every: count.max(365).optional(),
  cards: oneOf(CARD_CHOICES).optional(),
  priority: oneOf(PRIORITIES).default('normal'),
};

export type Choices = z.output<z.ZodObject<typeof CHOICES>>;

export const LIST_CHOICES = { ...CHOICES, what: oneOf(['full', 'reparse']).default('full') };

export type ListChoices = z.output<z.ZodObject<typeof LIST_CHOICES>>;

export const runOptionsOf = ({ reuse, cards, priority }: Choices): RunOptions => ({
  reuseHours: reuse ? reuse * 24 : undefined,
  cards,
  // A part with few rivals is the one most worth buying, and its price is doubtful until its cards are read.
  few: true,
  priority,
});

export const periodOf = ({ every }: Choices): number | null => (every ? every * DAY_MS : null);

export interface Cost {
  estimate: Estimate;
  /** Requests a minute. */
  pace: number | null;
  repeat: Estimate | null;
  saving: Saving | null;
}

interface Props extends Cost {
  choices: Choices;
  withReuse: boolean;
  action: string;
  label: string;
  /** Where a changed form is sent to be priced again. */
  recount: { formAction: string; formMethod: 'get' | 'post' };
  /** Another button. */
  beside?: ComponentChildren;
  /** The page's own fields. */
  children?: ComponentChildren;
}

/** Its id, by which fields elsewhere on the page belong to it. */
export const START_FORM = 'start';

/** One form holds every choice and the button, so what starts is what is on screen. A change prices it again. */
export function StartForm({
  choices,
  withReuse,
  estimate,
  pace,
  repeat,
  saving,
  action,
  label,
  recount,
  beside,
  children,
}: Props) {
  const { t, figure, duration } = useReader();
  const link = useLink();
  const days = (usual: number[], chosen: number | undefined, code: 'starting.reuse_days' | 'starting.every_days') =>
    [...new Set([0, ...usual, chosen ?? 0])]
      .sort((a, b) => a - b)
      .map((n) => [n ? String(n) : '', t(code, { n })] as const);
  return (
    <Card title={t('starting.title')} id="starting">
      <form class="sections" id={START_FORM} method="post" action={action}>
        <div class="row fields">
          {children}
          {withReuse && (
            <Field label={t('starting.reuse')}>
              <Select
                name="reuse"
                chosen={String(choices.reuse || '')}
                options={days([1, 3, 8, 15], choices.reuse, 'starting.reuse_days')}
              />
            </Field>
          )}
          <Field label={t('starting.cards')}>
            <Select
              name="cards"
              chosen={choices.cards}
              options={['', ...CARD_CHOICES].map((which) => [
                which,
                t('starting.which_cards', { which: which || 'usual' }),
              ])}
            />
          </Field>
          <Field label={t('starting.priority')}>
            <Select
              name="priority"
              chosen={choices.priority}
              options={PRIORITIES.map((priority) => [priority, t('starting.which_priority', { priority })])}
            />
          </Field>
          <Field label={t('starting.every')}>
            <Select
              name="every"
              chosen={String(choices.every || '')}
              options={days([1, 3, 7, 14], choices.every, 'starting.every_days')}
            />
          </Field>
          <button {...recount} class="scriptless" data-on-change data-in-place>
            {t('starting.recount')}
          </button>
        </div>
        {saving && (
          <p class="notice good">
            {t('starting.saving', { ...saving })}{' '}
            <a href={`${link({ reuse: saving.days })}#starting`}>{t('starting.take_saving')}</a>
          </p>
        )}
        <dl class="tiles">
          <Tile label={t('starting.parts')}>{figure(estimate.parts)}</Tile>
          <Tile
            label={t('starting.requests')}
            note={repeat && t('starting.each_repeat', { n: repeat.requests })}
          >{`≈ ${figure(estimate.requests)}`}</Tile>
          {estimate.seconds !== null && pace !== null && (
            <Tile label={t('preview.willTake')} note={t('preview.pace', { n: Math.round(pace) })}>
              {duration(estimate.seconds)}
            </Tile>
          )}
        </dl>
        <p class="row">
          <button class="primary">{label}</button>
          {beside}
        </p>
      </form>
    </Card>
  );
}
