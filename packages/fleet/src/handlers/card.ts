import { cardUrl } from '@zamer/avito';
import type { CardWork } from '@zamer/domain';
import { claimCard, compressPage, noteCardEnded, saveCard } from '@zamer/store';

import type { Fleet } from '../context.ts';
import { CLOSED, type Handler, type JobContext, type JobResult } from '../job.ts';
import type { Site } from '../site/site.ts';
import { visitor } from '../site/visit.ts';

export function cardHandler(fleet: Fleet, site: Site): Handler<CardWork> {
  async function read(work: CardWork, job: JobContext): Promise<JobResult> {
    const claim = await claimCard(fleet.db, work);
    if (!claim) return CLOSED;
    const url = cardUrl(fleet.settings.AVITO_BASE_URL, { itemId: work.itemId, path: claim.path });
    const answer = await visitor(fleet, site, job)(claim, url, work);
    if (answer.kind !== 'answer') return answer;
    const card = answer.page.kind === 'card' ? answer.page.card : null;
    const kept = claim.keepHtml ? { url, htmlGzip: await compressPage(answer.html) } : null;
    return (await saveCard(fleet.db, claim, card, kept)) ? { kind: 'done', note: card ? 'read' : 'removed' } : CLOSED;
  }

  return async (work, job) => {
    const result = await read(work, job);
    // A card that has failed for good ends its articulums' wait just as one that was read.
    if (result.kind !== 'postponed') await fleet.dispatch(await noteCardEnded(fleet.db, work));
    return result;
  };
}
