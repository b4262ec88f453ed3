/** Keeps each part's current state equal to `appraise` and then `decide`, over the newest facts. */
import { decide, FINAL_STATES, FROM_MEMORY, HOUR_MS, judgingFacts, regionOf, type State } from '@zamer/domain';
import {
  type AppraisalClaim,
  type Commission,
  type Database,
  endAppraisal,
  type Findings,
  findStaleParts,
  lockPart,
  readBasis,
  readShop,
  readStateFigures,
  saveAppraisal,
  saveState,
  saveStateFigures,
  type Standing,
  type StateOnFile,
  transact,
} from '@zamer/store';

import { appraiseStored } from './appraising.ts';
import { inBatches } from './batches.ts';

/** So many parts are revised before a page answers. Workers do the rest. */
export const REVISED_AT_ONCE = 40;

/** The searches of a row, to be judged from memory by the dealer's facts of today. */
export function asOfToday(basis: Commission, { facts, criteriaId, shop }: Standing): Commission {
  const settings = { ...(basis.settings as object), shop };
  return { ...basis, facts, criteriaId, settings, policy: FROM_MEMORY, onlyItems: null };
}

type Basis = Pick<StateOnFile, 'region' | 'shown' | 'runId' | 'position'>;

async function revise(trx: Database, part: Standing, state: Basis): Promise<void> {
  const commission = asOfToday(await readBasis(trx, state), part);
  const findings = await appraiseStored(trx, commission);
  const appraisalId = await saveAppraisal(trx, commission, findings, 'revised');
  await saveState(trx, part, { ...state, appraisalId, figures: findings.appraisal.figures }, findings);
}

/** Appraises stale states again, with no request: any, or those of `partIds`. Returns how many parts it took, which is `limit` while more may wait. */
export async function reviseParts(db: Database, partIds: readonly string[] | null, limit = 50): Promise<number> {
  const stale = await findStaleParts(db, partIds, limit);
  for (const partId of stale) {
    await transact(db, async (trx) => {
      const part = await lockPart(trx, partId);
      for (const state of part.states) if (state.stale) await revise(trx, part, state);
    });
  }
  return stale.length;
}

/** For an answer that spans all parts and that no worker may be there to prepare. */
export async function reviseAll(db: Database): Promise<void> {
  while ((await reviseParts(db, null, 500)) > 0);
}

/** Works out the dealer's figures again, which takes no appraisal. The caller holds the parts. */
export async function redecide(trx: Database, partIds: readonly string[]): Promise<void> {
  const shop = await readShop(trx);
  for (const batch of inBatches(partIds)) {
    const states = await readStateFigures(trx, batch);
    const decided = states.map(({ facts, figures, ...state }) => ({
      ...state,
      figures: { ...figures, ...decide(figures, facts, shop) },
    }));
    if (decided.length > 0) await saveStateFigures(trx, decided);
  }
}

/** Whether a run judged a row just as its part's state is to be judged, which spares a second appraisal. */
function isAsOfToday(claim: AppraisalClaim, { evidence, terms }: Findings['file'], part: Standing): boolean {
  const { oldCardsCount, cardHours } = terms.policy;
  const oldest = oldCardsCount || cardHours === null ? 0 : +terms.startedAt - cardHours * HOUR_MS;
  return (
    part.revision === claim.revision + 1 &&
    part.criteriaId === claim.criteriaId &&
    judgingFacts(part.facts) === judgingFacts(claim.facts) &&
    part.shop.ownSellers.join('\n') === terms.shop.ownSellers.join('\n') &&
    evidence.failedCards.size === 0 &&
    [...evidence.cards.values()].every(({ latest }) => +latest.readAt >= oldest)
  );
}

/** The newer search wins, and of two rows with one search the later run's, in whatever order they end. */
function isNewest({ runId }: Commission, searchedAt: Date, state: StateOnFile | undefined): boolean {
  const later = state ? +searchedAt - Date.parse(state.searchedAt) : 1;
  return later === 0 ? BigInt(runId) >= BigInt(state!.runId) : later > 0;
}

async function endRow(trx: Database, claim: AppraisalClaim, findings: Findings, state: State): Promise<boolean> {
  const part = await lockPart(trx, claim.partId);
  if (!(await endAppraisal(trx, claim, findings, state))) return false;
  const { file, appraisal } = findings;
  const region = regionOf(file.evidence.scope);
  const before = part.states.find((each) => each.region === region);
  const isAdopted = isNewest(claim, file.evidence.searchedAt, before);
  const appraisalId = await saveAppraisal(trx, claim, findings, isAdopted ? 'adopted' : 'final');
  // The cards that it read count for every state of the part.
  for (const other of part.states) if (other !== before || !isAdopted) await revise(trx, part, other);
  if (!isAdopted) return true;
  const shown = before?.shown || region === part.homeRegion || !part.states.some((each) => each.shown);
  if (isAsOfToday(claim, file, part)) {
    const figures = { ...appraisal.figures, ...decide(appraisal.figures, part.facts, part.shop) };
    await saveState(trx, part, { region, shown, appraisalId, figures }, findings);
  } else {
    await revise(trx, part, { region, shown, runId: claim.runId, position: claim.position });
  }
  return true;
}

/** Commits an articulum's step, and with its last step the part's states. False if the claim is void. */
export function saveStep(db: Database, claim: AppraisalClaim, findings: Findings, state: State): Promise<boolean> {
  if (FINAL_STATES.includes(state)) return transact(db, (trx) => endRow(trx, claim, findings, state));
  // A report during the run shows first prices, though not those that the LLM has yet to see. A reparse's would be old ones.
  if (state === 'VALIDATING' || findings.file.terms.policy.searchHours === null)
    return endAppraisal(db, claim, findings, state);
  return transact(db, async (trx) => {
    const isHeld = await endAppraisal(trx, claim, findings, state);
    if (isHeld) await saveAppraisal(trx, claim, findings, 'interim');
    return isHeld;
  });
}
