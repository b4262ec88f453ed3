import {
  FACT_ROLES,
  type FactRole,
  type FleetStatus,
  type InputError,
  type ListDuplicate,
  type ListEntry,
  type ListNote,
  type ListFacts,
  ROUBLE,
} from '@zamer/domain';
import { ChoiceError, COLUMN_ROLES, type CountedList, placeText, sheetsLeftOut } from '@zamer/files';
import { type PlainCode, message } from '@zamer/messages';

import type { Draft } from './drafts.ts';
import { type Cost, type ListChoices, StartForm, START_FORM } from '../starting/choices.tsx';
import { pageOf } from '../query.ts';
import type { Reader } from '../reader.ts';
import { Card, Heading, Tile } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Field, Select } from '../ui/forms.tsx';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { Sentence } from '../ui/text.tsx';
import { ColumnsForm, Questions, SheetTable } from './columns.tsx';
import { type Loading, LoadingCard } from './loading.tsx';

const ROWS_A_PAGE = 20;
const SHOWN_COLUMNS = 6;

type Pages = Record<'accepted' | 'rejected' | 'doubtful' | 'duplicates', number>;

const PLACE_COLUMNS: Column<Omit<ListNote, 'reason'>>[] = [
  {
    header: message('preview.value'),
    kind: 'prose',
    cell: ({ value }, { t }) => (value ? <b>{value}</b> : <span class="quiet">{t('preview.empty')}</span>),
  },
  { header: message('preview.line'), cell: ({ line, sheet }) => (sheet === undefined ? line : `${sheet}, ${line}`) },
];

const NOTE_COLUMNS: Column<ListNote>[] = [
  ...PLACE_COLUMNS,
  { header: message('preview.why'), kind: 'prose', cell: ({ reason }, { say }) => say(reason) },
];

const DUPLICATE_COLUMNS: Column<ListDuplicate>[] = [
  ...PLACE_COLUMNS,
  { header: message('preview.repeats'), cell: ({ repeats }, { say }) => say(placeText(repeats)) },
];

function factCell(facts: ListFacts, role: FactRole, { roubles, figure }: Reader, usual: string): string | undefined {
  const { cost = null, currency = usual } = facts;
  if (role === 'cost') return currency === ROUBLE || cost === null ? roubles(cost) : `${figure(cost)} ${currency}`;
  if (role === 'ownPrice') return roubles(facts[role] ?? null);
  if (role === 'stock' || role === 'leadDays' || role === 'minQuantity') return figure(facts[role] ?? null);
  return role === 'aliases' ? facts.aliases?.join(', ') : facts[role];
}

/** Recognised columns show what was made of them, and the others what they hold. */
function entryColumns({ entries, columns, sheets }: CountedList, currency = ROUBLE): Column<ListEntry>[] {
  const roles = FACT_ROLES.filter((role) => entries.some(({ facts }) => facts?.[role] !== undefined));
  const used = new Set(sheets.flatMap(({ recognised }) => roles.map((role) => recognised[role]?.header)));
  const others = [...columns.entries()].filter(([, header]) => !used.has(header));
  return [
    { header: message('preview.role', { role: 'number' }), kind: 'prose', cell: ({ spelling }) => <b>{spelling}</b> },
    ...roles.map((role): Column<ListEntry> => ({
      header: message('preview.role', { role }),
      kind: ['cost', 'ownPrice', 'stock'].includes(role) ? 'figure' : 'prose',
      cell: ({ facts = {} }, reader) => factCell(facts, role, reader, currency),
    })),
    ...others
      .slice(0, SHOWN_COLUMNS - roles.length)
      .map(([at, header]): Column<ListEntry> => ({ header, kind: 'prose', cell: ({ cells }) => cells[at] })),
  ];
}

export function UnreadablePage({ draft, refusal }: { draft: Draft; refusal: InputError }) {
  const { t, say } = useReader();
  const isChoice = refusal instanceof ChoiceError;
  // A wrong choice of another column must be open to correction too.
  const hasChosen = Object.keys(draft.options).some((option) => !['column', 'sheet', 'encoding'].includes(option));
  const { columns = [], sheetNames = [], sheet: name = '' } = isChoice ? refusal.choices : {};
  const sheets = draft.options.forSheet?.[name] ? [{ name, columns }] : [];
  return (
    <Page title={draft.name}>
      <section class="card narrow">
        <h1>{draft.name}</h1>
        <p class="notice bad" role="alert">
          {say(isChoice ? refusal.problem : refusal.text)}
        </p>
        {(isChoice || draft.options.encoding) && (
          <ColumnsForm {...{ draft, columns, sheetNames, sheets }} roles={hasChosen ? COLUMN_ROLES : ['number']} />
        )}
        <a href="/upload">{t('upload.another')}</a>
      </section>
    </Page>
  );
}

interface Props {
  draft: Draft;
  list: CountedList;
  status: FleetStatus;
  pages: Pages;
  /** The run that this upload has already started. */
  runId: string | undefined;
  choices: ListChoices;
  cost: Cost | null;
  /** Null where nothing is to be loaded. */
  loading: Loading | null;
}

function Starting({ draft, list: { counts }, choices, cost, runId, loading }: Props) {
  const { t } = useReader();
  if (runId || counts.entries === 0) return null;
  if (!cost) {
    return (
      <p class="notice bad" id="starting">
        {t('starting.never_measured')} <a href={`/upload/${draft.id}`}>{t('starting.what', { what: 'full' })}</a>
      </p>
    );
  }
  const label = t('preview.start', { n: cost.estimate.parts });
  return (
    <StartForm
      {...cost}
      {...{ choices, label }}
      beside={loading && <button formAction={`/upload/${draft.id}/load`}>{t('changes.load_only')}</button>}
      withReuse={choices.what === 'full'}
      action={`/upload/${draft.id}/start`}
      recount={{ formAction: `/upload/${draft.id}/column`, formMethod: 'post' }}
    >
      <Field label={t('starting.what_label')}>
        <Select
          name="what"
          chosen={choices.what}
          options={['full', 'reparse'].map((what) => [what, t('starting.what', { what })])}
        />
      </Field>
    </StartForm>
  );
}

function Start({ list: { counts }, runId }: Props) {
  const { t } = useReader();
  if (runId) {
    return (
      <a class="button" href={`/runs/${runId}`}>
        {t('preview.started', { runId })}
      </a>
    );
  }
  return counts.entries === 0 ? <a href="/upload">{t('upload.another')}</a> : null;
}

function Columns({ draft, list, runId, cost }: Props) {
  const { t, say } = useReader();
  const { sheets, sheetNames } = list;
  const unread = sheetsLeftOut(list);
  const [widest] = sheets.toSorted((a, b) => b.columns.length - a.columns.length);
  if (!widest || (widest.columns.length < 2 && sheetNames.length < 2 && unread.length === 0)) return null;
  const offered = [...sheets, ...(list.unclearSheets ?? [])];
  const recognised = sheets.length === 1 ? widest.recognised : {};
  return (
    <Card title={t('preview.columns')} id="columns">
      {(sheets.length > 1 || runId) && <SheetTable sheets={sheets} />}
      {unread.map((text) => (
        <p class="quiet">{say(text)}</p>
      ))}
      {!runId && <Questions sheets={sheets} />}
      {!runId && (
        <ColumnsForm
          {...{ draft, sheetNames, recognised }}
          columns={widest.columns}
          roles={list.kind === 'feed' ? [] : COLUMN_ROLES}
          sheets={list.kind === 'table' && sheetNames.length > 1 && offered.length > 1 ? offered : []}
          form={cost ? START_FORM : undefined}
        />
      )}
    </Card>
  );
}

export function PreviewPage(props: Props) {
  const { draft, list, status, pages, runId } = props;
  const { counts } = list;
  const { t, figure } = useReader();
  const section = <Row,>(name: keyof Pages, title: PlainCode, columns: Column<Row>[], rows: Row[], total: number) =>
    total > 0 && (
      <Card title={t(title)} id={name}>
        {total > rows.length && <p class="quiet">{t('preview.firstOf', { shown: rows.length, total })}</p>}
        <Table columns={columns} name={name} {...pageOf(rows, pages[name], ROWS_A_PAGE)} />
      </Card>
    );
  return (
    <Page title={draft.name}>
      <Heading title={draft.name} lead={runId ? undefined : t('preview.lead')}>
        <Start {...props} />
      </Heading>
      {counts.entries === 0 && <p class="notice bad">{t('preview.nothing')}</p>}
      {counts.entries > 0 && status.workers.length === 0 && (
        <p class="notice">
          <Sentence text={t('preview.noWorker')} />
        </p>
      )}
      <Card id="counts">
        <dl class="tiles">
          <Tile label={t('preview.accepted')}>{figure(counts.entries)}</Tile>
          <Tile label={t('preview.rejected')}>{figure(counts.rejected)}</Tile>
          <Tile label={t('preview.doubtful')}>{figure(counts.warnings)}</Tile>
          <Tile label={t('preview.duplicates')}>{figure(counts.duplicates)}</Tile>
        </dl>
      </Card>
      <Columns {...props} />
      {props.loading && <LoadingCard {...props.loading} />}
      <Starting {...props} />
      {section('rejected', 'preview.rejectedTitle', NOTE_COLUMNS, list.rejected, counts.rejected)}
      {section('doubtful', 'preview.doubtfulTitle', NOTE_COLUMNS, list.warnings, counts.warnings)}
      {section('duplicates', 'preview.duplicatesTitle', DUPLICATE_COLUMNS, list.duplicates, counts.duplicates)}
      {section(
        'accepted',
        'preview.accepted',
        entryColumns(list, props.loading?.source.terms.currency),
        list.entries,
        counts.entries,
      )}
    </Page>
  );
}
