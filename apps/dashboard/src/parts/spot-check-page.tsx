import type { Accuracy } from '@zamer/operations';

import { Empty, Heading } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Page } from '../ui/page.tsx';
import { AccuracyText, type Case, Question } from './review-page.tsx';

interface Props {
  next: Case | null;
  skipped: number;
  accuracy: Accuracy;
}

export function SpotCheckPage({ next, skipped, accuracy }: Props) {
  const { t } = useReader();
  return (
    <Page title={t('check.title')}>
      <Heading title={t('check.title')} lead={t('check.lead')} />
      {accuracy.checked > 0 && <AccuracyText {...accuracy} />}
      {next ? (
        <Question {...next} skipped={skipped} blind />
      ) : (
        <Empty title={t('check.none')}>
          <a href="/review">{t('check.back')}</a>
        </Empty>
      )}
    </Page>
  );
}
