import type { Finding } from '@zamer/fleet';
import { message } from '@zamer/messages';

import { BackLink, Card, Heading } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Field } from '../ui/forms.tsx';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { Sentence } from '../ui/text.tsx';

export const USUAL_NUMBER = '04465-33471';

export function SiteCheckForm() {
  const { t } = useReader();
  return (
    <form class="row fields" method="post" action="/settings/check">
      <Field label={t('figure.articulum')}>
        <input name="number" value={USUAL_NUMBER} maxLength={60} required />
      </Field>
      <button>{t('site_check.start')}</button>
    </form>
  );
}

const LOOKS = { ok: 'kept', warning: 'doubtful', failure: 'failed' };

const COLUMNS: Column<Finding>[] = [
  { header: message('site_check.what'), cell: ({ check }, { t }) => t('site_check.name', { check }) },
  {
    header: message('parts.outcome'),
    cell: ({ level }, { t }) => <span class={`badge ${LOOKS[level]}`}>{t('site_check.level', { level })}</span>,
  },
  {
    header: message('site_check.found'),
    kind: 'prose',
    cell: ({ detail, fields = [] }, { t, say }) => (
      <>
        <Sentence text={say(detail)} />
        {fields.length > 0 && (
          <small>
            {t('site_check.fields', { n: fields.filter(({ read }) => read > 0).length, of: fields.length })}
          </small>
        )}
      </>
    ),
  },
];

export function SiteCheckPage({ findings }: { findings: Finding[] }) {
  const { t } = useReader();
  const failed = findings.some(({ level }) => level === 'failure');
  return (
    <Page title={t('site_check.title')}>
      <BackLink to="/settings">{t('nav.settings')}</BackLink>
      <Heading title={t('site_check.title')} />
      <p class={failed ? 'notice bad' : 'notice good'}>{t(failed ? 'site_check.unwell' : 'site_check.well')}</p>
      <Card>
        <Table columns={COLUMNS} rows={findings} />
      </Card>
    </Page>
  );
}
