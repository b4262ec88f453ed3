/** Starring a part, putting it aside, and removing it. */
import type { PartSummary } from '@zamer/domain';
import { message } from '@zamer/messages';
import { markPart, removePart } from '@zamer/operations';
import { readParts } from '@zamer/store';
import { type Request, Router } from 'express';
import { z } from 'zod';

import { NotFound } from '../failures.tsx';
import { readFields, readForm } from '../form-body.ts';
import type { DashboardOptions } from '../options.ts';
import { oneOf } from '../query.ts';
import { Hidden } from '../ui/blocks.tsx';
import { useOnward, useReader } from '../ui/context.ts';
import { Action } from '../ui/forms.tsx';
import type { Column } from '../ui/table.tsx';
import { finish } from '../visit.ts';
import { partPath } from './columns.tsx';

function Star({ part: { partId, mark, articulum } }: { part: PartSummary }) {
  const isStarred = mark === 'starred';
  return (
    <form method="post" action={useOnward()('/marks')}>
      <button
        class="star"
        aria-pressed={isStarred}
        aria-label={useReader().t('marks.star', { number: articulum })}
        data-in-place
      >
        {isStarred ? '★' : '☆'}
      </button>
      <Hidden values={{ partId, mark: isStarred ? undefined : 'starred' }} />
    </form>
  );
}

export const STAR_COLUMN: Column<PartSummary> = { header: '', kind: 'corner', cell: (part) => <Star part={part} /> };

export function MarkButtons({ part }: { part: PartSummary }) {
  const { t } = useReader();
  const { partId, mark, articulum } = part;
  const isAside = mark === 'aside';
  return (
    <>
      <Star part={part} />
      <Action path="/marks" values={{ partId, mark: isAside ? undefined : 'aside' }} inPlace>
        {t(isAside ? 'marks.bring_back' : 'marks.put_aside')}
      </Action>
      <form method="post" action="/marks/remove" data-confirm={t('marks.remove_question', { number: articulum })}>
        <button class="danger">{t('schedules.remove')}</button>
        <Hidden values={{ partId }} />
      </form>
    </>
  );
}

export function markRoutes({ db }: DashboardOptions): Router {
  async function partOf(request: Request): Promise<PartSummary> {
    const { partId } = readFields(request, { partId: z.string().regex(/^\d{1,18}$/) });
    const [part] = await readParts(db, [partId]);
    if (part) return part;
    throw new NotFound(message('marks.gone'));
  }

  return Router()
    .post('/marks', readForm, async (request, response) => {
      const part = await partOf(request);
      const { mark = null } = readFields(request, { mark: oneOf(['starred', 'aside']).optional() });
      await markPart(db, part.partId, mark);
      finish(response, partPath(part), message('marks.done', { number: part.articulum, mark: mark ?? 'none' }));
    })
    .post('/marks/remove', readForm, async (request, response) => {
      const part = await partOf(request);
      await removePart(db, part.partId);
      finish(response, '/parts', message('sources.part_removed', { number: part.articulum }));
    });
}
