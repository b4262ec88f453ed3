import type { Hold, WatchOutlook, WatchStatus } from '@zamer/domain';
import { message } from '@zamer/messages';
import type { DueLook, Freshness } from '@zamer/store';

import { partPath } from '../parts/columns.tsx';
import type { Paging } from '../query.ts';
import { Card, Empty, Heading, Tile } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Action, Field } from '../ui/forms.tsx';
import { Holds } from '../ui/holds.tsx';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { dueText, everyText } from './notes.tsx';

interface AllowanceProps {
  status: WatchStatus & Freshness;
  /** The allowance in the form, and what it would buy. */
  tried: number;
  outlook: WatchOutlook | null;
  /** What the pace lets through. Null where it has no limit. */
  mostADay: number | null;
  /** The environment sets the allowance. */
  isLocked: boolean;
}

const GROUP_COLUMNS: Column<WatchOutlook['groups'][number]>[] = [
  { header: message('watch.which'), cell: ({ reason }, { t }) => t('watch.reason', { reason }) },
  { header: message('starting.parts'), kind: 'figure', cell: ({ parts }, { figure }) => figure(parts) },
  { header: message('watch.how_often'), cell: ({ everyDays }, { say }) => say(everyText(everyDays)) },
];

function Allowance({ status, tried, outlook, mostADay, isLocked }: AllowanceProps) {
  const { t } = useReader();
  const isOn = status.allowance > 0;
  return (
    <Card title={t('watch.allowance')} id="allowance">
      <form class="row fields" id="requests-form" method="post" action="/watch">
        <Field label={t('label.DAILY_REQUESTS')}>
          <input class="amount" inputMode="numeric" name="requests" value={tried} required />
        </Field>
        <button formAction="/watch" formMethod="get" data-on-change data-in-place>
          {t('watch.try')}
        </button>
        {!isLocked && <button class="primary">{t(isOn ? 'settings.save' : 'watch.switch_on')}</button>}
      </form>
      {isLocked && <p class="quiet">{t('watch.locked')}</p>}
      {mostADay !== null && tried > mostADay && <p class="notice">{t('watch.over_pace', { n: mostADay })}</p>}
      {outlook && <Table columns={GROUP_COLUMNS} rows={outlook.groups} counted />}
      {outlook && outlook.firstPassDays > 0 && <p>{t('watch.first_pass', { n: outlook.firstPassDays })}</p>}
      {outlook && outlook.requestsADay < 0.9 * Math.min(tried, mostADay ?? tried) && (
        <p class="quiet">{t('watch.ample', { n: outlook.requestsADay })}</p>
      )}
    </Card>
  );
}

interface Props extends AllowanceProps {
  isWorking: boolean;
  holds: Hold[];
  due: { looks: DueLook[]; paging: Paging };
  now: Date;
}

function DueLooks({ due: { looks, paging }, now }: Props) {
  const { t, say, date } = useReader();
  const columns: Column<DueLook>[] = [
    {
      header: message('watch.part'),
      cell: (look) => <a href={partPath(look)}>{[look.brand, look.spelling].filter(Boolean).join(' ')}</a>,
    },
    { header: message('watch.name'), kind: 'prose', cell: ({ name }) => name },
    { header: message('watch.why'), cell: ({ reason }) => t('watch.reason', { reason }) },
    { header: message('watch.how_often'), cell: ({ everyDays }) => say(everyText(everyDays)) },
    { header: message('watch.last_look'), cell: ({ measuredAt }) => (measuredAt ? date(measuredAt) : '—') },
    { header: message('watch.next_look'), cell: (look, reader) => dueText(look, now, reader) },
  ];
  return (
    <Card title={t('watch.next_looks')} id="rows">
      <Table columns={columns} rows={looks} paging={paging} none={t('watch.planning')} />
    </Card>
  );
}

export function WatchPage(props: Props) {
  const { t } = useReader();
  const { status, isLocked, isWorking, holds } = props;
  const isOn = status.allowance > 0;
  const share = (n: number, total: number) => t('watch.share', { n, total });
  return (
    <Page title={t('nav.watch')}>
      <Heading title={t('nav.watch')} lead={t('watch.lead')}>
        {isOn && !isLocked && (
          <Action path="/watch" values={{ requests: 0 }}>
            {t('watch.switch_off')}
          </Action>
        )}
      </Heading>
      {isOn && !isWorking && <p class="notice">{t('watch.no_fleet')}</p>}
      {isOn && <Holds holds={holds} />}
      {status.parts === 0 ? (
        <Empty title={t('watch.nothing')}>
          <a class="button primary" href="/upload">
            {t('nav.upload')}
          </a>
        </Empty>
      ) : (
        <>
          <dl class="tiles">
            {status.mattering > 0 && (
              <Tile label={t('watch.fresh_mattering')} note={t('watch.mattering_note')}>
                {share(status.matteringFresh, status.mattering)}
              </Tile>
            )}
            <Tile label={t('watch.fresh')} note={t('watch.fresh_note')}>
              {share(status.fresh, status.parts)}
            </Tile>
            {isOn && <Tile label={t('watch.spent')}>{share(status.spentToday, status.allowance)}</Tile>}
          </dl>
          <Allowance {...props} />
          {isOn && <DueLooks {...props} />}
        </>
      )}
    </Page>
  );
}
