import { message, type Text } from '@zamer/messages';
import type { Schedule } from '@zamer/store';

import { BackLink, Card, Empty, Heading } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Action, Field, Select } from '../ui/forms.tsx';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { Sentence, Time } from '../ui/text.tsx';
import { type Choices, type Cost, StartForm } from './choices.tsx';

export const REPARSED = ['all', 'few', 'stock', 'best'] as const;

interface ReparseProps {
  choices: Choices & { which: (typeof REPARSED)[number]; best: number };
  cost: Cost | { problem: Text };
}

export function ReparsePage({ choices, cost }: ReparseProps) {
  const { t, say } = useReader();
  return (
    <Page title={t('reparse.title')}>
      <BackLink to="/runs">{t('nav.runs')}</BackLink>
      <Heading title={t('reparse.title')} lead={t('reparse.lead')} />
      {'problem' in cost ? (
        <Empty title={t('reparse.nothing')}>
          <p>{say(cost.problem)}</p>
          {choices.which === 'all' ? (
            <a href="/upload">{t('nav.upload')}</a>
          ) : (
            <a href="/reparse">{t('reparse.which', { which: 'all' })}</a>
          )}
        </Empty>
      ) : (
        <StartForm
          {...cost}
          choices={choices}
          withReuse={false}
          action="/reparse"
          label={t('reparse.start')}
          recount={{ formAction: '/reparse', formMethod: 'get' }}
        >
          <Field label={t('reparse.parts')}>
            <Select
              name="which"
              chosen={choices.which}
              options={REPARSED.map((which) => [which, t('reparse.which', { which })])}
            />
          </Field>
          {choices.which === 'best' && (
            <Field label={t('reparse.how_many')}>
              <input type="number" name="best" value={choices.best} min={1} max={1e6} required />
            </Field>
          )}
        </StartForm>
      )}
    </Page>
  );
}

function Remove({ id }: { id: string }) {
  const { t } = useReader();
  return (
    <Action path={`/schedules/${id}/remove`} look="danger" question={t('schedules.remove_question', { id })}>
      {t('schedules.remove')}
    </Action>
  );
}

const COLUMNS: Column<Schedule>[] = [
  {
    header: message('header.schedule'),
    kind: 'prose',
    cell: ({ id, name, kind, problem }, { t, say }) => (
      <>
        {t('run.name', { name }) || t('run.kind', { kind })}
        <small>{`${t('schedules.number', { id })} · ${t('run.kind', { kind })}`}</small>
        {problem && (
          <small class="caution">
            <Sentence text={t('schedules.skipped', { problem: say(problem) })} />
          </small>
        )}
      </>
    ),
  },
  { header: message('header.every'), cell: ({ everyMs }, { duration }) => duration(everyMs / 1000) },
  { header: message('header.next'), cell: ({ nextAt }) => <Time at={nextAt} /> },
  {
    header: message('header.last_run'),
    cell: ({ lastRunId: run }, { t }) => (run ? <a href={`/runs/${run}`}>{t('run.number', { run })}</a> : '—'),
  },
  { header: '', kind: 'buttons', cell: ({ id }) => <Remove id={id} /> },
];

export function SchedulesPage({ schedules }: { schedules: Schedule[] }) {
  const { t } = useReader();
  return (
    <Page title={t('nav.schedules')}>
      <Heading title={t('nav.schedules')} lead={t('schedules.lead')}>
        <a class="button" href="/upload">
          {t('schedules.add_list')}
        </a>
        <a class="button primary" href="/reparse?every=1">
          {t('schedules.add_reparse')}
        </a>
      </Heading>
      <Card>
        <Table columns={COLUMNS} rows={schedules} none={t('schedules.none')} />
      </Card>
      {!schedules.some(({ kind }) => kind === 'prune') && (
        <Card title={t('schedules.prune_title')}>
          <p class="quiet">{t('schedules.prune_lead')}</p>
          <form class="row fields" method="post" action="/schedules/prune" data-confirm={t('schedules.prune_question')}>
            <Field label={t('schedules.prune_days')}>
              <input type="number" name="days" value={90} min={9} max={3650} required />
            </Field>
            <button>{t('schedules.prune_add')}</button>
          </form>
        </Card>
      )}
    </Page>
  );
}
