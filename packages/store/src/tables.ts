import type {
  ArticulumOutcome,
  Card,
  CardStatus,
  Cookie,
  ExitHealth,
  Figures,
  Gate,
  GoneListing,
  IncompleteReason,
  Judgement,
  ProxyScheme,
  ReadingPair,
  ReviewGate,
  ReviewVerdict,
  RunKind,
  RunPauseReason,
  RunSettings,
  Snippet,
  Stage,
  State,
} from '@zamer/domain';
import type { ColumnType, Generated } from 'kysely';

/** pg would send an array as a Postgres array, so JSON is written as text. */
type Json<T> = ColumnType<T, string | undefined, string>;

/** Columns that an insert may leave to their defaults. */
type Defaults<T> = { [K in keyof T]: Generated<T[K]> };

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

export interface ListingRow extends Omit<Snippet, 'publishedAt'> {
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

export interface CardRow extends Claimable, ReadingPair, Omit<Card, 'publishedAt' | 'characteristics'> {
  runId: string;
  path: string | null;
  loose: boolean;
  status: CardStatus;
  characteristics: Record<string, string> | null;
  publishedAt: Date | null;
}

export interface ProxyRow extends ExitHealth {
  id: string;
  scheme: ProxyScheme | 'direct';
  host: string;
  port: number;
  username: string;
  password: string;
  source: string;
  slots: number;
  health: 'unknown' | 'alive' | 'dead';
  answeredAt: Date | null;
  lastProblem: string | null;
  challengeUrl: string | null;
  proven: boolean;
  succeededAt: Date | null;
  successes: number;
  failures: number;
  latencyMs: number | null;
  probingUntil: Date | null;
  probedAt: Date | null;
  probeSuccesses: number;
  probeFailures: number;
  probeLatencyMs: number | null;
  cookies: Cookie[] | null;
}

export interface Tables {
  installation: { id: string; proxiesReloadedAt: Date | null; proxiesSweptAt: Date };
  runs: {
    id: Generated<string>;
    kind: RunKind;
    name: string;
    settings: Json<RunSettings>;
    listHash: string;
    columns: Json<string[]>;
    sourceRunId: string | null;
    foreground: boolean;
    tokenBudget: ColumnType<string, number, number>;
    tokens: Generated<string>;
    pauseReason: RunPauseReason | null;
    cancelledAt: Date | null;
    createdAt: Generated<Date>;
  };
  runArticulums: RunArticulumRow;
  catalogListings: ListingRow;
  cards: CardRow;
  keptPages: { runId: string; url: string; htmlGzip: Buffer };
  proxies: Defaults<ProxyRow>;
  exits: ProxyRow & { available: boolean; live: boolean; leased: number };
  leases: { id: Generated<string>; proxyId: string; holder: string; expiresAt: Date };
  exitWaiters: { holder: string; since: Date; expiresAt: Date };
  siteGates: Omit<Gate, 'memory'> & {
    host: string;
    memory: Json<Gate['memory']>;
    grantedAt: Date | null;
    fleetPace: number | null;
    exitPace: number | null;
    recentRequests: number;
    recentSeconds: number;
  };
  incidents: {
    id: Generated<string>;
    kind: string;
    exitLabel: string;
    url: string;
    status: number | null;
    detail: string;
    htmlGzip: Buffer;
    createdAt: Generated<Date>;
  };
  workers: { holder: string; role: string; slots: number; startedAt: Generated<Date>; expiresAt: Date };
  reviewCache: { key: string; verdict: Json<ReviewVerdict> };
  reviewGate: ReviewGate;
  schedules: { id: Generated<string>; everyMs: string; nextAt: Date; plan: Json<unknown>; lastRunId: string | null };
}
