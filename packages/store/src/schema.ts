// Made from the migrations by `scripts/test store/test/schema -u`. Do not edit it.
import type * as domain from '@zamer/domain';
import type * as messages from '@zamer/messages';

/** pg would send an array as a Postgres array, so JSON is written as text. */
type Stored<T> = ColumnType<T, string | undefined, string>;

export type Text = messages.Text;

import type { ColumnType } from "kysely";

export type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

export type Int8 = ColumnType<string, bigint | number | string, bigint | number | string>;

export type Json = JsonValue;

export type JsonArray = JsonValue[];

export type JsonObject = {
  [x: string]: JsonValue | undefined;
};

export type JsonPrimitive = boolean | number | string | null;

export type JsonValue = JsonArray | JsonObject | JsonPrimitive;

export type Numeric = ColumnType<number, number | string, number | string>;

export type Timestamp = ColumnType<Date, Date | string, Date | string>;

export interface Articulums {
  number: string;
  spelling: string;
}

export interface Cards {
  attempts: Generated<number>;
  characteristics: Json | null;
  claim: Generated<number>;
  createdAt: Generated<Timestamp>;
  description: string | null;
  failureDetail: string | null;
  failureReason: string | null;
  itemId: Int8;
  locationAddress: string | null;
  locationMetro: string | null;
  locationRegion: string | null;
  loose: Generated<boolean>;
  misses: Generated<number>;
  notBefore: Timestamp | null;
  path: string | null;
  previousPrice: Numeric | null;
  previousReadAt: Timestamp | null;
  previousViews: number | null;
  price: Numeric | null;
  priceUnit: string | null;
  processedAt: Timestamp | null;
  publishedAt: Timestamp | null;
  publishedText: string | null;
  runId: Int8;
  sellerId: string | null;
  sellerName: string | null;
  sellerProfileUrl: string | null;
  sellerReviews: number | null;
  status: Generated<string>;
  title: string | null;
  viewsToday: number | null;
  viewsTotal: number | null;
}

export interface CatalogListings {
  appeared: Generated<boolean>;
  basis: Json | null;
  description: string | null;
  evidence: string | null;
  itemId: Int8;
  keep: boolean | null;
  location: string | null;
  path: string | null;
  pieces: Generated<number>;
  position: number;
  price: Numeric | null;
  priceUnit: string | null;
  promoted: boolean;
  publishedAt: Timestamp | null;
  publishedText: string | null;
  rank: number;
  reason: string | null;
  repeatOf: Int8 | null;
  runId: Int8;
  sellerId: string | null;
  sellerKey: string | null;
  sellerName: string | null;
  sellerRating: number | null;
  sellerReviews: number | null;
  snippetPrice: Numeric | null;
  stage: string | null;
  title: string;
  unitPrice: Numeric | null;
  verified: Generated<boolean>;
  wantsCard: Generated<boolean>;
}

export interface ExitWaiters {
  expiresAt: Timestamp;
  holder: string;
  since: Timestamp;
}

export interface Incidents {
  createdAt: Generated<Timestamp>;
  detail: string;
  exitLabel: string;
  htmlGzip: Buffer;
  id: Generated<Int8>;
  kind: string;
  status: number | null;
  url: string;
}

export interface Installation {
  id: Generated<string>;
  proxiesReloadedAt: Timestamp | null;
  proxiesSweptAt: Generated<Timestamp>;
}

export interface KeptPages {
  htmlGzip: Buffer;
  runId: Int8;
  url: string;
}

export interface Leases {
  expiresAt: Timestamp;
  holder: string;
  id: Generated<Int8>;
  proxyId: Int8;
}

export interface Proxies {
  answeredAt: Timestamp | null;
  challengeUrl: string | null;
  cookies: domain.Cookie[] | null;
  disabledAt: Timestamp | null;
  disabledReason: domain.DisabledReason | null;
  failedAt: Timestamp | null;
  failures: Generated<number>;
  health: 'unknown' | 'alive' | 'dead';
  host: string;
  id: Generated<Int8>;
  lastProblem: string | null;
  latencyMs: number | null;
  nextSlotAt: Timestamp | null;
  password: string;
  passwordWorked: Generated<boolean>;
  port: number;
  probedAt: Timestamp | null;
  probeFailures: Generated<number>;
  probeLatencyMs: number | null;
  probeSuccesses: Generated<number>;
  probingUntil: Timestamp | null;
  problem: Text | null;
  problemAt: Timestamp | null;
  proven: Generated<boolean>;
  quarantinedAt: Timestamp | null;
  quarantinedUntil: Timestamp | null;
  quarantineReason: domain.QuarantineReason | null;
  quarantines: Generated<number>;
  scheme: domain.ProxyScheme | 'direct';
  shuffle: Generated<number>;
  slots: Generated<number>;
  source: string;
  strikes: Generated<number>;
  succeededAt: Timestamp | null;
  successes: Generated<number>;
  usedAt: Timestamp | null;
  username: string;
}

export interface ReviewCache {
  createdAt: Generated<Timestamp>;
  key: string;
  verdict: Stored<domain.ReviewVerdict>;
}

export interface ReviewGate {
  detail: string | null;
  errors: Generated<number>;
  needsPerson: Generated<boolean>;
  pausedUntil: Timestamp | null;
}

export interface RunArticulums {
  appeared: Generated<number>;
  articulum: string;
  attempts: Generated<number>;
  cells: Json;
  cheapestUrl: string | null;
  claim: Generated<number>;
  claimed: number | null;
  failedIn: string | null;
  failureDetail: string | null;
  failureReason: string | null;
  fallenCounters: Generated<number>;
  finishedAt: Timestamp | null;
  found: Generated<number>;
  gone: Generated<Json>;
  incompleteReason: string | null;
  lowerQuartile: Numeric | null;
  maxPrice: Numeric | null;
  medianPrice: Numeric | null;
  minPrice: Numeric | null;
  misses: Generated<number>;
  nextPage: Generated<number>;
  notBefore: Timestamp | null;
  offers: Generated<number>;
  outcome: string | null;
  position: number;
  previousMedianPrice: Numeric | null;
  previousMinPrice: Numeric | null;
  runId: Int8;
  searchRunId: Int8;
  sellers: Generated<number>;
  spelling: string;
  state: Generated<string>;
  unverifiedOffers: Generated<number>;
  upperQuartile: Numeric | null;
  viewsGained: Numeric | null;
  viewsPerDay: Numeric | null;
  viewsTotal: Numeric | null;
}

export interface Runs {
  cancelledAt: Timestamp | null;
  columns: Stored<string[]>;
  createdAt: Generated<Timestamp>;
  foreground: boolean;
  id: Generated<Int8>;
  kind: domain.RunKind;
  listHash: string;
  name: string;
  pauseReason: domain.RunPauseReason | null;
  settings: Stored<domain.RunSettings>;
  sourceRunId: Int8 | null;
  tokenBudget: Int8;
  tokens: Generated<Int8>;
}

export interface RunTallies {
  n: number;
  name: string;
  runId: Int8;
}

export interface SavedSettings {
  onlyRow: Generated<boolean>;
  revision: Generated<string>;
  variables: Stored<domain.Variables>;
}

export interface Schedules {
  everyMs: Int8;
  id: Generated<Int8>;
  lastRunId: Int8 | null;
  nextAt: Timestamp;
  plan: Stored<unknown>;
}

export interface SchemaMigrations {
  appliedAt: Generated<Timestamp>;
  name: string;
}

export interface SiteGates {
  epoch: Generated<number>;
  exitPace: number | null;
  fleetPace: number | null;
  grantedAt: Timestamp | null;
  host: string;
  memory: Stored<domain.GateMemory>;
  onTrial: Generated<boolean>;
  pausedUntil: Timestamp | null;
  pauseReason: domain.PauseReason | null;
  recentRequests: Generated<number>;
  recentSeconds: Generated<number>;
  throttle: number | null;
  trialLeaseId: Int8 | null;
}

export interface Workers {
  expiresAt: Timestamp;
  holder: string;
  role: string;
  slots: number;
  startedAt: Generated<Timestamp>;
}

export interface DB {
  articulums: Articulums;
  cards: Cards;
  catalogListings: CatalogListings;
  exitWaiters: ExitWaiters;
  incidents: Incidents;
  installation: Installation;
  keptPages: KeptPages;
  leases: Leases;
  proxies: Proxies;
  reviewCache: ReviewCache;
  reviewGate: ReviewGate;
  runArticulums: RunArticulums;
  runs: Runs;
  runTallies: RunTallies;
  savedSettings: SavedSettings;
  schedules: Schedules;
  schemaMigrations: SchemaMigrations;
  siteGates: SiteGates;
  workers: Workers;
}
