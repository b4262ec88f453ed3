import {
  type FleetStatus,
  formatDuration,
  type ListEntry,
  type ListNote,
  type PartList,
  REQUESTS_PER_ARTICULUM,
} from '@zamer/domain';
import { render } from '@zamer/messages';

import type { Draft } from '../drafts.ts';
import { pageOf } from '../query.ts';
import { Card, Tile } from '../ui/blocks.tsx';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { counted, figure, Sentence } from '../ui/text.tsx';

const ROWS_A_PAGE = 20;
const SHOWN_COLUMNS = 6;

type Pages = Record<'accepted' | 'rejected' | 'doubtful' | 'duplicates', number>;

const PLACE_COLUMNS: Column<Omit<ListNote, 'reason'>>[] = [
  {
    header: 'Value',
    kind: 'prose',
    cell: ({ value }) => (value ? <b>{value}</b> : <span class="quiet">(empty)</span>),
  },
  { header: 'Line', cell: ({ line }) => line },
];

const NOTE_COLUMNS: Column<ListNote>[] = [
  ...PLACE_COLUMNS,
  { header: 'Why', kind: 'prose', cell: ({ reason }) => <Sentence text={render(reason, 'en')} /> },
];

function entryColumns(headers: string[]): Column<ListEntry>[] {
  return [
    { header: 'Articulum', kind: 'prose', cell: ({ spelling }) => <b>{spelling}</b> },
    ...headers
      .slice(0, SHOWN_COLUMNS)
      .map((header, index): Column<ListEntry> => ({ header, kind: 'prose', cell: ({ cells }) => cells[index] })),
  ];
}

function ColumnForm({ draft, label }: { draft: Draft; label: string }) {
  return (
    <form class="row fields" method="post" action={`/upload/${draft.id}/column`}>
      <label class="grow">
        <small>{label}</small>
        <input
          name="column"
          value={draft.column}
          maxLength={200}
          placeholder="Its header, letter or number, such as B"
        />
      </label>
      <button>Read again</button>
    </form>
  );
}

export function UnreadablePage({ draft, problem }: { draft: Draft; problem: string }) {
  return (
    <Page title={draft.name}>
      <section class="card narrow">
        <h1>{draft.name}</h1>
        <p class="notice bad" role="alert">
          {problem}
        </p>
        {(draft.column || problem.includes('column')) && (
          <ColumnForm draft={draft} label="The column of part numbers" />
        )}
        <a href="/upload">Upload another file</a>
      </section>
    </Page>
  );
}

interface Props {
  draft: Draft;
  list: PartList;
  status: FleetStatus;
  pages: Pages;
  /** The run that this upload has already started. */
  runId: string | undefined;
}

function Start({ draft, list: { entries }, runId }: Props) {
  if (runId) return <a class="button" href={`/runs/${runId}`}>{`Started as run ${runId}`}</a>;
  if (entries.length === 0) return <a href="/upload">Upload another file</a>;
  return (
    <form method="post" action={`/upload/${draft.id}/start`}>
      <button class="primary">{`Start measuring ${counted(entries.length, 'articulum')}`}</button>
    </form>
  );
}

export function PreviewPage(props: Props) {
  const { draft, list, status, pages, runId } = props;
  const { entries, rejected, warnings, duplicates } = list;
  const { limit } = status.pace;
  const section = <Row,>(name: keyof Pages, title: string, columns: Column<Row>[], rows: Row[]) =>
    rows.length > 0 && (
      <Card title={title} id={name}>
        <Table columns={columns} name={name} {...pageOf(rows, pages[name], ROWS_A_PAGE)} />
      </Card>
    );
  return (
    <Page title={draft.name}>
      <header class="spread">
        <div>
          <h1>{draft.name}</h1>
          {!runId && <p class="quiet">This is what was read. Nothing has started yet.</p>}
        </div>
        <Start {...props} />
      </header>
      {entries.length === 0 && <p class="notice bad">No row of this file holds a part number that can be searched.</p>}
      {entries.length > 0 && status.workers.length === 0 && (
        <p class="notice">
          <Sentence text="No worker is running, so the run will wait for one. Start it with `zamer worker all`" />
        </p>
      )}
      <Card id="counts">
        <dl class="tiles">
          <Tile label="Accepted">{figure(entries.length)}</Tile>
          <Tile label="Rejected">{figure(rejected.length)}</Tile>
          <Tile label="Doubtful">{figure(warnings.length)}</Tile>
          <Tile label="Duplicates">{figure(duplicates.length)}</Tile>
          {limit !== null && entries.length > 0 && (
            <Tile label="Will take about" note={`at ${figure(limit)} requests a minute`}>
              {formatDuration(((entries.length * REQUESTS_PER_ARTICULUM) / limit) * 60)}
            </Tile>
          )}
        </dl>
        {!runId && (list.columns.length > 0 || draft.column) && (
          <ColumnForm draft={draft} label="Wrong column? Name the one with the part numbers" />
        )}
      </Card>
      {section('rejected', 'Rejected: these will not be searched', NOTE_COLUMNS, rejected)}
      {section('doubtful', 'Doubtful: worth a look before you start', NOTE_COLUMNS, warnings)}
      {section('duplicates', 'Duplicates: each number is searched once', PLACE_COLUMNS, duplicates)}
      {section('accepted', 'Accepted', entryColumns(list.columns), entries)}
    </Page>
  );
}
