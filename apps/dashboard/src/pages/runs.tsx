import { failuresOf, formatDuration } from '@zamer/domain';
import { isUnfinished, type Run, type Schedule } from '@zamer/store';

import type { Paging } from '../query.ts';
import { Card, Empty } from '../ui/blocks.tsx';
import { Page } from '../ui/page.tsx';
import { Progress, RUN_KINDS, StatusBadge } from '../ui/run-head.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { figure, Time } from '../ui/text.tsx';

export const RUN_COLUMNS: Column<Run>[] = [
  {
    header: 'Run',
    kind: 'prose',
    cell: (run) => (
      <>
        <a href={`/runs/${run.id}`}>
          <b>{run.name}</b>
        </a>
        <small>{`Run ${run.id} · ${RUN_KINDS[run.kind]}`}</small>
      </>
    ),
  },
  { header: 'Status', cell: (run) => <StatusBadge run={run} /> },
  { header: 'Started', cell: (run) => <Time at={run.createdAt} /> },
  { header: 'Failed', kind: 'figure', cell: (run) => figure(failuresOf(run)) },
  { header: 'Progress', kind: 'prose', cell: (run) => <Progress run={run} /> },
];

const SCHEDULE_COLUMNS: Column<Schedule>[] = [
  {
    header: 'Schedule',
    kind: 'prose',
    cell: ({ id, name, kind }) => (
      <>
        {name}
        <small>{`Schedule ${id} · ${kind === 'full' ? RUN_KINDS.full : RUN_KINDS.reparse}`}</small>
      </>
    ),
  },
  { header: 'Every', cell: ({ everyMs }) => formatDuration(everyMs / 1000) },
  { header: 'Next', cell: ({ nextAt }) => <Time at={nextAt} /> },
  { header: 'Latest run', cell: ({ lastRunId: id }) => (id ? <a href={`/runs/${id}`}>Run {id}</a> : '—') },
];

export function RunsPage({ rows, paging, schedules }: { rows: Run[]; paging: Paging; schedules: Schedule[] }) {
  return (
    <Page title="Runs" refreshMs={rows.some(isUnfinished) ? 5000 : undefined}>
      <h1>Runs</h1>
      {rows.length > 0 ? (
        <Card>
          <Table columns={RUN_COLUMNS} rows={rows} paging={paging} />
        </Card>
      ) : (
        <Empty title="No runs yet">
          <p>A run is one measurement of a list of part numbers.</p>
          <a href="/upload">Upload your first list</a>
        </Empty>
      )}
      <Card title="Schedules">
        {schedules.length > 0 ? (
          <Table columns={SCHEDULE_COLUMNS} rows={schedules} />
        ) : (
          <p class="quiet">
            None. Demand needs a second reading of each listing: <code>zamer reparse</code> takes one now, and{' '}
            <code>zamer schedule</code> repeats it.
          </p>
        )}
      </Card>
    </Page>
  );
}
