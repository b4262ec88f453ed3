import { type ArticulumSummary, type FleetStatus, type ItemReport, OUTCOMES } from '@zamer/domain';
import { outcomeLabel } from '@zamer/files';
import { isUnfinished, type OutcomeCounts, type Run } from '@zamer/store';

import {
  DEMAND,
  figureColumn,
  MARGIN,
  MEDIAN_PRICE,
  MIN_PRICE,
  nameColumn,
  OBSERVED,
  outcomeColumn,
  ownColumns,
} from '../parts/columns.tsx';
import { Downloads, PartFilters, withFiltered } from '../parts/filters.tsx';
import { MOST_OWN_COLUMNS, type View } from '../parts/view.ts';
import type { Paging } from '../query.ts';
import { Card, Chips } from '../ui/blocks.tsx';
import { useLink, useOnward, useReader } from '../ui/context.ts';
import { Holds } from '../ui/holds.tsx';
import { Page } from '../ui/page.tsx';
import { Progress, RunHead } from './head.tsx';
import { Table } from '../ui/table.tsx';
import { rowPath } from '../ui/text.tsx';
import { WatchOffer } from '../watching/notes.tsx';
import { itemColumns } from './items-page.tsx';

interface Props {
  offersWatching: boolean;
  run: Run;
  status: FleetStatus;
  outcomes: OutcomeCounts;
  /** Cards that belong to no articulum. */
  items: { first: ItemReport[]; total: number };
  view: View;
  summaries: ArticulumSummary[];
  paging: Paging;
}

export const ownHeadersOf = (run: Run) => run.columns.slice(0, MOST_OWN_COLUMNS);

function Results({ run, outcomes, view, summaries, paging }: Props) {
  const link = useLink();
  const { t, figure, lang } = useReader();
  const { outcome, incomplete } = view.query;
  const choices = OUTCOMES.map((value) => ({
    value,
    label: outcomeLabel(value, lang, run.status),
    count: outcomes[value],
  }));
  const columns = [
    nameColumn((row) => rowPath(run.id, row.position)),
    outcomeColumn(run.status),
    figureColumn('offers'),
    MIN_PRICE,
    figureColumn('confirmedMinPrice'),
    MEDIAN_PRICE,
    ...(summaries.some(({ cost }) => cost !== null) ? [MARGIN] : []),
    DEMAND,
    OBSERVED,
    ...ownColumns(ownHeadersOf(run), (row, header) => row.cells[run.columns.indexOf(header)]),
  ];
  return (
    <Card id="results">
      <div class="spread">
        <Chips
          name="outcome"
          chosen={outcome}
          choices={[{ value: undefined, label: t('page.all'), count: run.total }, ...choices]}
        />
        {(outcomes.incomplete > 0 || incomplete) && (
          <a
            class="chip caution"
            href={link({ incomplete: incomplete ? undefined : 'on', page: undefined })}
            aria-current={incomplete}
          >
            {t('run.incomplete')} <b>{figure(outcomes.incomplete)}</b>
          </a>
        )}
      </div>
      <PartFilters view={view} columns={ownHeadersOf(run)} />
      <Table
        columns={withFiltered(columns, view)}
        rows={summaries}
        sorting={view.sorting}
        paging={paging}
        none={t('parts.no_match')}
      />
      <small>{t('run.legend')}</small>
    </Card>
  );
}

export function RunPage(props: Props) {
  const { run, status, items, view, paging } = props;
  const { t, figure, say } = useReader();
  const onward = useOnward();
  const unfinished = isUnfinished(run);
  const scope = view.filtered ? t('parts.download_note', { n: paging.total }) : t('run.download_whole');
  return (
    <Page title={t('run.name', { name: run.name })} refreshMs={unfinished ? 3000 : undefined}>
      <RunHead run={run} />
      <Holds holds={unfinished ? status.holds : []} />
      {props.offersWatching && <WatchOffer />}
      <div class="stack">
        {run.status !== 'finished' && <Progress run={run} secondsLeft={status.run?.secondsLeft} />}
      </div>
      <Card>
        <Downloads
          path={`/runs/${run.id}/report`}
          view={view}
          note={unfinished ? `${scope} ${t('run.download_so_far')}` : scope}
        />
      </Card>
      {run.total > 0 && <Results {...props} />}
      {items.total > 0 && !view.filtered && (
        <Card title={`${t('run.items')}: ${figure(items.total)}`}>
          <Table columns={itemColumns(run)} rows={items.first} counted />
          {items.total > items.first.length && (
            <a href={onward(`/runs/${run.id}/items`)}>{t('run.all_items', { n: items.total })}</a>
          )}
        </Card>
      )}
      {run.leftOut.length > 0 && (
        <Card title={t('run.left_out')}>
          {run.leftOut.map((text) => (
            <small>{say(text)}</small>
          ))}
        </Card>
      )}
    </Page>
  );
}
