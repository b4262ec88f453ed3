/** What pages of parts say of measuring: that there has been none, that some is under way, and the button for more. */
import type { FleetStatus } from '@zamer/domain';
import type { Run } from '@zamer/store';

import { Progress } from '../runs/head.tsx';
import { Card, Empty } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Action } from '../ui/forms.tsx';
import { Holds } from '../ui/holds.tsx';

export function NothingMeasured() {
  const { t } = useReader();
  return (
    <Empty title={t('parts.nothing_title')}>
      <p>{t('parts.nothing')}</p>
      <a class="button primary" href="/upload">
        {t('parts.upload_first')}
      </a>
    </Empty>
  );
}

export interface Work {
  run: Run | null;
  status: FleetStatus;
}

/** The run under way, and why it stands still if it does. */
export function WorkUnderWay({ run, status }: Work) {
  const { t } = useReader();
  if (!run) return null;
  return (
    <>
      <Holds holds={status.holds} />
      <Card>
        <p>
          <a href={`/runs/${run.id}`}>{t('parts.under_way', { name: run.name, run: run.id })}</a>
        </p>
        <Progress run={run} secondsLeft={status.run?.secondsLeft} />
      </Card>
    </>
  );
}

export function CheckNow({ number, brand, look }: { number: string; brand?: string | null; look?: 'primary' }) {
  return (
    <Action path="/check" values={{ number, brand: brand ?? undefined }} look={look}>
      {useReader().t('parts.check_now')}
    </Action>
  );
}
