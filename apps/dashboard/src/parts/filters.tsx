import { labelOf } from '@zamer/domain';
import { REPORT_FORMATS } from '@zamer/files';

import { useAddress, useReader } from '../ui/context.ts';
import { Carried, Field, Filters, Range, Select } from '../ui/forms.tsx';
import { boundNames, columnName, FIGURES, filterNames, type ShownFigure, textName, type View } from './view.ts';

interface Props {
  view: View;
  columns: readonly string[];
  /** Always in view. The others unfold. */
  main: readonly ShownFigure[];
}

export function PartFilters({ view, columns, main }: Props) {
  const { t, say } = useReader();
  const { searchParams } = useAddress();
  const range = (name: string, label: string) => {
    const [from, to] = boundNames(name);
    return <Range {...{ label, from, to }} />;
  };
  const names = filterNames(columns);
  const inView = ['q', ...main.flatMap(boundNames)];
  const orders = [
    ...(['buy', 'position', 'articulum', 'observedAt'] as const).map((name) => [name, t(`figure.${name}`)] as const),
    ...FIGURES.map((name) => [name, say(labelOf(name))] as const),
    ...columns.map((header) => [columnName(header), header] as const),
  ];
  const more = (
    <details class="more" open={names.some((name) => !inView.includes(name) && searchParams.get(name))}>
      <summary>{t('parts.more_filters')}</summary>
      <div class="row fields">
        <Field label={t('parts.sort_by')}>
          <Select name="sort" chosen={view.sorting.sort} options={orders} />
        </Field>
        <Field label={t('parts.direction')}>
          <Select
            name="direction"
            chosen={view.sorting.direction}
            options={[
              ['asc', t('parts.asc')],
              ['desc', t('parts.desc')],
            ]}
          />
        </Field>
      </div>
      <div class="ranges">
        {FIGURES.filter((figure) => !main.includes(figure)).map((figure) => range(figure, say(labelOf(figure))))}
        {columns.map((header) => (
          <>
            <Field label={t('parts.contains', { header })}>
              <input name={textName(header)} value={searchParams.get(textName(header)) ?? ''} maxLength={200} />
            </Field>
            {range(columnName(header), header)}
          </>
        ))}
      </div>
    </details>
  );
  return (
    <Filters
      names={[...names, 'sort', 'direction']}
      resets={['outcome', 'incomplete', 'certainty', 'seller']}
      more={more}
    >
      <Field label={t('page.search')} grow>
        <input type="search" name="q" value={view.query.search} maxLength={200} placeholder={t('parts.search_hint')} />
      </Field>
      {main.map((figure) => range(figure, say(labelOf(figure))))}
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
