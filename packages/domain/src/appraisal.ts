import type { Movement } from './demand.ts';
import type { ArticulumOutcome, Figures, GoneListing } from './report.ts';
import type { Judgement } from './verdict.ts';

/** The same articulum in the latest run that finished it. */
export interface EarlierAppraisal {
  complete: boolean;
  minPrice: number | null;
  medianPrice: number | null;
  listings: (GoneListing & { keep: boolean })[];
}

export interface AppraisedListing {
  judgement: Judgement;
  url: string;
  movement: Movement | null;
}

/** All that the summary says of one articulum. */
export interface Appraisal extends Figures {
  outcome: Exclude<ArticulumOutcome, 'failed' | 'pending'>;
  appearedItemIds: string[];
  gone: GoneListing[];
}
