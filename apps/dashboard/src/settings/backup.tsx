import { OperatorError } from '@zamer/domain';
import { message } from '@zamer/messages';
import { writeBackup } from '@zamer/store';
import { Router } from 'express';

import type { DashboardOptions } from '../options.ts';
import { useReader } from '../ui/context.ts';
import { Sentence } from '../ui/text.tsx';

export function BackupTool() {
  const { t } = useReader();
  return (
    <form class="stack" method="post" action="/settings/backup">
      <p>
        <button>{t('backup.download')}</button>
      </p>
      <small>
        <Sentence text={t('backup.howToRestore')} />
      </small>
    </form>
  );
}

/** A POST, so that its Origin is checked and no other site can set it going. */
export function backupRoutes({ db }: DashboardOptions): Router {
  // Each holds one of the pool's few connections for as long as its download lasts.
  let isBusy = false;
  return Router().post('/settings/backup', async (_request, response) => {
    if (isBusy) throw new OperatorError(message('backup.busy'));
    isBusy = true;
    try {
      const day = new Date().toLocaleDateString('sv-SE', { timeZone: 'Europe/Moscow' });
      response.attachment(`zamer-${day}.backup`).set('Cache-Control', 'no-store');
      await writeBackup(db, response);
    } catch (error) {
      // The reader cancelled the download.
      if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
    } finally {
      isBusy = false;
    }
  });
}
