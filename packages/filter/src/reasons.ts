import type { Reason, Text } from '@zamer/messages';

/** Why a rule turns a listing down. */
export interface Objection {
  reason: Reason;
  evidence: Text;
}
