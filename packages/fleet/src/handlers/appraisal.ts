import type { ArticulumWork, State } from '@zamer/domain';
import { type Appraised, appraiseStored, saveStep } from '@zamer/operations';
import { cardsOrAppraisal, claimAppraisal, nextWork } from '@zamer/store';

import type { Fleet } from '../context.ts';
import { CLOSED, type Handler } from '../job.ts';

function stateAfter({ wantedCards, wantedReviews, tooFew }: Appraised): State {
  if (wantedCards.length > 0) return 'VALIDATED';
  if (wantedReviews.length > 0) return 'VALIDATING';
  return tooFew ? 'REJECTED_BY_MIN_COUNT' : 'DONE';
}

/** Appraises an articulum from what is stored, and asks for what is still wanted. It is called again once that has come. */
export function appraisalHandler(fleet: Fleet): Handler<ArticulumWork> {
  const { db } = fleet;
  return async (work) => {
    const claim = await claimAppraisal(db, work);
    if (!claim) return CLOSED;
    const appraised = await appraiseStored(db, claim);
    const state = stateAfter(appraised);
    if (!(await saveStep(db, claim, appraised, state))) return CLOSED;
    if (state === 'VALIDATED') await fleet.dispatch(await cardsOrAppraisal(db, nextWork(work, 'appraise')));
    if (state === 'VALIDATING') await fleet.dispatch([nextWork(work, 'review')]);
    const { figures, verdicts } = appraised.appraisal;
    return { kind: 'done', note: `${figures.offers} offers among ${verdicts.length} listings` };
  };
}
