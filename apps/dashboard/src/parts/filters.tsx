import { type ArticulumSummary, labelOf } from '@zamer/domain';
import { REPORT_FORMATS } from '@zamer/files';
import type { Measure } from '@zamer/store';

import { useAddress, useLink, useReader } from '../ui/context.ts';
import { Carried, Filters, Range } from '../ui/forms.tsx';
import type { Column } from '../ui/table.tsx';
import { figureColumn } from './columns.tsx';
import { boundNames, columnName, FIGURES, nameOf, type ShownFigure, textName, type View } from './view.ts';

const parametersOf = (measure: Measure) => [
  ...boundNames(nameOf(measure)),
  ...(typeof measure === 'object' ? [textName(measure.column)] : []),
];

/** A figure that a table is filtered or sorted by gets a column, if it has none. */
export function withFiltered<Row extends ArticulumSummary>(columns: Column<Row>[], view: View): Column<Row>[] {
  const wanted = [...view.measures, view.sorting.sort];
  const shown = columns.map(({ sort }) => (sort?.sort === 'buy' ? 'score' : sort?.sort));
  return [
    ...columns.filter(({ kind }) => kind !== 'own'),
    ...FIGURES.filter((name) => wanted.includes(name) && !shown.includes(name)).map((name) => figureColumn(name)),
    ...columns.filter(({ kind }) => kind === 'own'),
  ];
}

function Filter({ measure, isNew }: { measure: Measure; isNew: boolean }) {
  const { t, say } = useReader();
  const { searchParams } = useAddress();
  const label = typeof measure === 'object' ? measure.column : say(labelOf(measure as ShownFigure));
  const [from, to] = boundNames(nameOf(measure));
  const without = useLink()(
    Object.fromEntries([...parametersOf(measure), 'add', 'page'].map((name) => [name, undefined])),
  );
  const contains = typeof measure === 'object' ? textName(measure.column) : undefined;
  return (
    <Range {...{ label, from, to }} autofocus={isNew}>
      {contains && (
        <input
          name={contains}
          value={searchParams.get(contains) ?? ''}
          maxLength={200}
          placeholder={t('parts.text')}
          aria-label={t('parts.contains', { header: label })}
        />
      )}
      <a class="drop" href={without} aria-label={t('parts.drop_filter', { label })}>
        ×
      </a>
    </Range>
  );
}

/** A search, the filters that are set, and a list from which one more is added. */
export function PartFilters({ view, columns }: { view: View; columns: readonly string[] }) {
  const { t, say, lang } = useReader();
  const figures = FIGURES.map((name) => [name, say(labelOf(name))] as const).sort(([, a], [, b]) =>
    a.localeCompare(b, lang),
  );
  const group = (label: string, options: readonly (readonly [string, string])[]) =>
    options.length > 0 && (
      <optgroup label={label}>
        {options.map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </optgroup>
    );
  return (
    <Filters
      names={['q', 'add', ...view.measures.flatMap(parametersOf)]}
      resets={['outcome', 'incomplete', 'certainty', 'seller', 'mark', 'moved', 'sort', 'direction']}
    >
      <input
        class="grow"
        type="search"
        name="q"
        value={view.query.search}
        maxLength={200}
        placeholder={t('parts.search_hint')}
        aria-label={t('page.search')}
      />
      {view.measures.map((measure) => (
        <Filter measure={measure} isNew={measure === view.added} />
      ))}
      <select name="add" aria-label={t('parts.add_filter')} data-submits>
        <option value="">{t('parts.add_filter')}</option>
        {group(t('parts.figures'), figures)}
        {group(
          t('parts.own_columns'),
          columns.map((header) => [columnName(header), header]),
        )}
      </select>
    </Filters>
  );
}

const FORMAT_NAMES = { xlsx: 'Excel', csv: 'CSV', html: 'HTML', json: 'JSON' };

/** `fixed` are the page's own conditions, which its address does not show. */
export function Downloads({
  path,
  note,
  view,
  fixed = {},
}: {
  path: string;
  note: string;
  view: View;
  fixed?: Record<string, string>;
}) {
  const { t, lang } = useReader();
  const hidden = { ...fixed, ...view.sorting, lang };
  return (
    <form class="spread" action={path}>
      <div>
        <h2>{t('parts.download')}</h2>
        <small>{note}</small>
      </div>
      <div class="row">
        <label class="check">
          <input type="checkbox" name="summaryOnly" /> {t('parts.summary_only')}
        </label>
        <span class="row">
          {REPORT_FORMATS.toSorted((a, b) => Number(b === 'xlsx') - Number(a === 'xlsx')).map((format) => (
            <button name="format" value={format} class={format === 'xlsx' ? 'primary' : undefined}>
              {FORMAT_NAMES[format]}
            </button>
          ))}
        </span>
      </div>
      <Carried without={[...Object.keys(hidden), 'back']} also={hidden} />
    </form>
  );
}
