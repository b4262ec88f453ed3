/** Says what work will cost before it starts. */
import { durationOf, type RunPlan } from '@zamer/domain';
import { readStatus } from '@zamer/fleet';
import { message, type Text } from '@zamer/messages';
import { estimateRun, savingOf } from '@zamer/operations';

import type { Session } from './session.ts';
import { say } from './terminal.ts';

export async function costOf(session: Session, plan: RunPlan): Promise<Text> {
  const { pace } = await readStatus(session, null);
  const { parts, requests, seconds } = await estimateRun(session.db, plan, pace.limit);
  const cost = message('cost.requests', { parts, requests });
  return seconds ? message('cost.with_time', { cost, time: durationOf(seconds) }) : cost;
}

export async function saySaving({ db }: Session, plan: RunPlan): Promise<void> {
  const saving = await savingOf(db, plan);
  if (saving) say(message('cost.saving', { ...saving }));
}

/** A question about a rate comes with the flag that answers it. */
export function sayNote(note: Text): void {
  if (typeof note !== 'object' || note.code !== 'sources.needs_rate') return say(note);
  // Only a supplier has a name of its own, and `suppliers set` would take any other for a new supplier's.
  const isSupplier = typeof note.params?.name === 'string';
  say(message(isSupplier ? 'sources.give_rate' : 'sources.give_own_rate', { question: note }));
}
