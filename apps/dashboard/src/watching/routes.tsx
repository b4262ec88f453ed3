import { lockOf, usualAllowance } from '@zamer/domain';
import { readStatus } from '@zamer/fleet';
import { message } from '@zamer/messages';
import { hasStandingFleet, listDueLooks, previewAllowance, readWatchStatus, saveSettings } from '@zamer/operations';
import { readClock } from '@zamer/store';
import { Router } from 'express';
import { z } from 'zod';

import { readFields, readForm } from '../form-body.ts';
import type { DashboardOptions } from '../options.ts';
import { findPage, PAGE_SIZE, pageNumber, readQuery, typedNumber } from '../query.ts';
import { send } from '../ui/page.tsx';
import { finish } from '../visit.ts';
import { WatchPage } from './page.tsx';

const requests = typedNumber(z.int().min(0).max(1e7));

export function watchRoutes(options: DashboardOptions): Router {
  const { db, settings } = options;
  const router = Router();

  router.get('/watch', async (request, response) => {
    const query = readQuery(request, { requests: requests.optional(), page: pageNumber });
    const [status, { pace, holds }, isWorking, now] = await Promise.all([
      readWatchStatus(options),
      readStatus(options, null),
      hasStandingFleet(options),
      readClock(db),
    ]);
    const mostADay = pace.limit && Math.floor(pace.limit * 24 * 60);
    const tried = query.requests ?? (status.allowance || usualAllowance(status.parts, mostADay));
    const outlook = tried > 0 ? await previewAllowance(options, Math.min(tried, mostADay ?? tried)) : null;
    const due = await findPage(query.page, (offset) => listDueLooks(options, { offset, limit: PAGE_SIZE }));
    const isLocked = Boolean(lockOf('DAILY_REQUESTS', settings.environment));
    send(response, <WatchPage {...{ status, tried, outlook, mostADay, isLocked, isWorking, holds, due, now }} />);
  });

  router.post('/watch', readForm, async (request, response) => {
    const { requests: n } = readFields(request, { requests });
    await saveSettings(options, { DAILY_REQUESTS: String(n) });
    finish(response, '/watch', message('watch.saved', { n }));
  });

  return router;
}
