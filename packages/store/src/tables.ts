import type {
  ArticulumOutcome,
  Card,
  CardStatus,
  Figures,
  GoneListing,
  IncompleteReason,
  Judgement,
  PartFields,
  ReadingPair,
  Snippet,
  Stage,
  State,
} from '@zamer/domain';
import type { Selectable } from 'kysely';

import type { DB } from './schema.ts';

interface Claimable {
  claim: number;
  attempts: number;
  misses: number;
  notBefore: Date | null;
  failureReason: string | null;
  failureDetail: string | null;
}

export interface RunArticulumRow extends Claimable, Figures {
  runId: string;
  position: number;
  articulum: string;
  spelling: string;
  cells: Record<string, string>;
  state: State;
  failedIn: State | null;
  searchRunId: string;
  nextPage: number;
  found: number;
  claimed: number | null;
  incompleteReason: IncompleteReason | null;
  outcome: ArticulumOutcome | null;
  appeared: number;
  gone: GoneListing[];
  finishedAt: Date | null;
}

export interface ListingRow extends Omit<Snippet, 'publishedAt' | keyof PartFields> {
  runId: string;
  position: number;
  rank: number;
  snippetPrice: number | null;
  publishedAt: Date | null;
  keep: boolean | null;
  stage: Stage | null;
  reason: string | null;
  evidence: string | null;
  pieces: number;
  unitPrice: number | null;
  sellerKey: string | null;
  repeatOf: string | null;
  verified: boolean;
  appeared: boolean;
  wantsCard: boolean;
  basis: Judgement | null;
}

export interface CardRow
  extends Claimable, ReadingPair, Omit<Card, 'publishedAt' | 'characteristics' | keyof PartFields> {
  runId: string;
  path: string | null;
  loose: boolean;
  status: CardStatus;
  characteristics: Record<string, string> | null;
  publishedAt: Date | null;
}

export type ProxyRow = Selectable<DB['proxies']>;

export interface Tables extends Omit<DB, 'runArticulums' | 'catalogListings' | 'cards' | 'exits'> {
  runArticulums: RunArticulumRow;
  catalogListings: ListingRow;
  cards: CardRow;
  /** PostgreSQL does not say which of a view's columns may be null. */
  exits: ProxyRow & { available: boolean; live: boolean; onTrial: boolean; leased: number };
}
