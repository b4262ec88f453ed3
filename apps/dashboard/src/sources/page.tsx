import { message } from '@zamer/messages';
import { rateQuestions, type SourceReport, sourceText } from '@zamer/operations';
import type { Load } from '@zamer/store';

import { Empty, Heading } from '../ui/blocks.tsx';
import { useReader, withQuery } from '../ui/context.ts';
import { Action } from '../ui/forms.tsx';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { Time } from '../ui/text.tsx';
import { ownerValue } from '../uploads/owner.tsx';
import { WatchOffer } from '../watching/notes.tsx';
import { TermsFields } from './terms.tsx';

const LOADS_SHOWN = 4;

export const sourcePath = ({ id }: { id: string }) => `/suppliers#source-${id}`;

function Loads({ source: { id, loads } }: { source: SourceReport }) {
  const { t, figure } = useReader();
  const columns: Column<Load>[] = [
    { header: message('header.file'), kind: 'prose', cell: ({ name }) => name },
    { header: message('header.loaded'), cell: ({ loadedAt }) => <Time at={loadedAt} /> },
    { header: message('header.lines'), kind: 'figure', cell: ({ lines }) => figure(lines) },
    {
      header: '',
      kind: 'buttons',
      cell: (load) =>
        load === loads[0] &&
        load.undoable && (
          <div class="row">
            <Action
              path={`/suppliers/${id}/undo`}
              values={{ load: load.id }}
              question={t('suppliers.undo_question', { file: load.name })}
              inPlace
            >
              {t('suppliers.undo')}
            </Action>
          </div>
        ),
    },
  ];
  return <Table columns={columns} rows={loads.slice(0, LOADS_SHOWN)} none={t('suppliers.no_loads')} counted />;
}

function SourceCard({ source }: { source: SourceReport }) {
  const { t, say } = useReader();
  const { id, kind, name, missingRates } = source;
  return (
    <section class="card" id={`source-${id}`}>
      <div class="spread">
        <h2>{say(sourceText(source))}</h2>
        <div class="row">
          <a class="button" href={withQuery('/upload', { owner: ownerValue(name) })}>
            {t('suppliers.upload')}
          </a>
          {kind === 'supplier' && (
            <Action path={`/suppliers/${id}/remove`} look="danger" question={t('suppliers.remove_question', { name })}>
              {t('schedules.remove')}
            </Action>
          )}
        </div>
      </div>
      {rateQuestions({ missingRates, source }).map((question) => (
        <p class="notice">{say(question)}</p>
      ))}
      {kind !== 'adverts' && (
        <form class="row fields" id={`terms-${id}`} method="post" action={`/suppliers/${id}/terms`} data-guarded>
          <TermsFields {...{ source, missingRates }} />
          <button data-in-place>{t('settings.save')}</button>
        </form>
      )}
      <Loads source={source} />
    </section>
  );
}

export function SuppliersPage({ sources, watching }: { sources: SourceReport[]; watching: boolean }) {
  const { t } = useReader();
  const suppliersFirst = sources.toSorted((a, b) => Number(a.kind !== 'supplier') - Number(b.kind !== 'supplier'));
  return (
    <Page title={t('nav.suppliers')}>
      <Heading title={t('nav.suppliers')} lead={t('suppliers.lead')}>
        <a class="button primary" href="/upload?owner=new">
          {t('suppliers.add')}
        </a>
      </Heading>
      {sources.length === 0 && (
        <Empty title={t('suppliers.none_title')}>
          <p>{t('suppliers.none')}</p>
        </Empty>
      )}
      {sources.length > 0 && !watching && <WatchOffer />}
      {suppliersFirst.map((source) => (
        <SourceCard source={source} />
      ))}
    </Page>
  );
}
