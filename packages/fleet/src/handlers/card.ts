import { cardUrl } from '@zamer/avito';
import type { CardWork } from '@zamer/domain';
import { claimCard, compressPage, saveCard, workAfterCard } from '@zamer/store';

import type { Fleet } from '../context.ts';
import { CLOSED, type Handler } from '../job.ts';
import type { Site } from '../site/site.ts';
import { visitor } from '../site/visit.ts';

/** Reads one card. */
export function cardHandler(fleet: Fleet, site: Site): Handler<CardWork> {
  const { db } = fleet;
  return async (work, job) => {
    const claim = await claimCard(db, work);
    if (!claim) return CLOSED;
    const url = cardUrl(fleet.settings.AVITO_BASE_URL, { itemId: work.itemId, path: claim.path });
    const answer = await visitor(fleet, site, job)(claim, url, work);
    // A card that has failed for good ends its articulums' wait just as one that was read.
    if (answer.kind === 'failed') await fleet.dispatch(await workAfterCard(db, work, null));
    if (answer.kind !== 'answer') return answer;

    const card = answer.page.kind === 'card' ? answer.page.card : null;
    const kept = claim.keepHtml ? { url, htmlGzip: await compressPage(answer.html) } : null;
    const waiting = await saveCard(db, claim, card, kept);
    if (!waiting) return CLOSED;
    await fleet.dispatch(await workAfterCard(db, work, waiting));
    return { kind: 'done', note: card ? 'read' : 'removed' };
  };
}
