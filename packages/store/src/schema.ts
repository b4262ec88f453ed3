// Made from the migrations by `scripts/test store/test/schema -u`. Do not edit it.
import type * as domain from '@zamer/domain';
import type * as messages from '@zamer/messages';

/** pg would send an array as a Postgres array, so JSON is written as text. */
type Stored<T> = ColumnType<T, string | undefined, string>;

export type Text = messages.Text;

import type { ColumnType } from "kysely";

export type ArrayType<T> = ArrayTypeImpl<T> extends (infer U)[]
  ? U[]
  : ArrayTypeImpl<T>;

export type ArrayTypeImpl<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S[], I[], U[]>
  : T[];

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

export interface Appraisals {
  adopted: boolean;
  criteriaId: string;
  departures: Generated<Json>;
  figures: Json;
  final: boolean;
  gone: Json;
  id: Generated<Int8>;
  judgementSetId: string | null;
  observedAt: Timestamp;
  outcome: string;
  partId: Int8;
  position: number;
  readingIds: ArrayType<Int8>;
  reviewKeys: string[];
  revised: Generated<boolean>;
  runId: Int8;
  scope: string;
  searchedAt: Timestamp;
  verdicts: Json;
}

export interface ApprovedPrices {
  key: string;
}

export interface Basket {
  budget: number | null;
  items: Stored<domain.BasketItem[]>;
  maxLeadDays: number | null;
  onlyRow: Generated<boolean>;
}

export interface CardContents {
  content: Json;
  id: Generated<Int8>;
}

export interface ColumnSets {
  headers: Stored<string[]>;
  id: string;
}

export interface Corrections {
  createdAt: Generated<Timestamp>;
  itemId: Int8;
  partId: Int8;
  snippet: Stored<domain.Snippet>;
  spotCheck: Generated<boolean>;
  url: string;
  verdict: domain.Correction;
}

export interface Criteria {
  content: Json;
  id: string;
}

export interface CurrentListings {
  cheapest: boolean;
  doubt: number | null;
  followed: boolean;
  itemId: Int8;
  keep: boolean;
  leadingOffer: boolean;
  own: Generated<boolean>;
  partId: Int8;
  priceRatio: number | null;
  sellerKey: string;
  sellerName: string | null;
  watched: boolean;
}

export interface DashboardKey {
  key: Generated<string>;
}

export interface Deliveries {
  attempts: Generated<number>;
  eventId: Int8;
  notBefore: Timestamp | null;
  recipientId: string;
}

export interface Episodes {
  state: Stored<domain.Episodes>;
}

export interface Events {
  createdAt: Generated<Timestamp>;
  data: Stored<domain.EventBody['data']>;
  id: Generated<Int8>;
  publicId: Generated<string>;
  type: domain.EventBody['type'];
}

export interface ExitWaiters {
  expiresAt: Timestamp;
  holder: string;
  since: Timestamp;
}

export interface IdempotencyKeys {
  createdAt: Generated<Timestamp>;
  key: string;
  requestHash: string;
  runId: Int8;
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
  dashboardUrl: string | null;
  homeRegion: string | null;
  id: Generated<string>;
  proxiesReloadedAt: Timestamp | null;
  proxiesSweptAt: Generated<Timestamp>;
  restoredAt: Timestamp | null;
  shop: Generated<Json>;
}

export interface JudgementSets {
  id: string;
  judgements: Json;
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

export interface Loads {
  currencies: string[];
  id: Generated<Int8>;
  lines: number;
  loadedAt: Generated<Timestamp>;
  name: string;
  sourceId: Int8;
  termsBefore: Stored<domain.SupplyTerms> | null;
  undoable: boolean;
}

export interface OrderLines {
  line: Json;
  orderId: Int8;
  partId: Int8;
  position: number;
}

export interface Orders {
  closedAt: Timestamp | null;
  id: Generated<Int8>;
  leadDays: number | null;
  parts: number;
  placedAt: Generated<Timestamp>;
  state: domain.OrderState;
  supplier: string;
  total: number;
}

export interface Parts {
  advertised: Generated<boolean>;
  brand: string | null;
  brandKey: Generated<string>;
  cells: Generated<Json>;
  changedAt: Generated<Timestamp>;
  columnSetId: string | null;
  criteriaId: string | null;
  facts: Stored<domain.PartFacts>;
  id: Generated<Int8>;
  listed: Generated<boolean>;
  listedAt: Generated<number>;
  listedIn: Generated<Int8>;
  mark: domain.PartMark | null;
  number: string;
  removed: Generated<boolean>;
  revision: Generated<number>;
  spelling: string;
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

export interface Readings {
  contentId: Int8 | null;
  id: Generated<Int8>;
  itemId: Int8;
  price: Numeric | null;
  publishedAt: Timestamp | null;
  publishedText: string | null;
  readAt: Timestamp;
  sellerReviews: number | null;
  viewsToday: number | null;
  viewsTotal: number | null;
  wantedAt: Timestamp;
}

export interface Recipients {
  address: string;
  channel: domain.Channel;
  configuredAt: Generated<Timestamp>;
  deadSince: Timestamp | null;
  deliveredAt: Timestamp | null;
  events: domain.EventType[];
  id: string;
  notBefore: Timestamp | null;
  place: Generated<string>;
  priceChangePercent: number;
  problem: Stored<Text> | null;
  throttledUntil: Timestamp | null;
}

export interface ReviewCache {
  createdAt: Generated<Timestamp>;
  key: string;
  verdict: Stored<domain.ReviewVerdict>;
}

export interface ReviewGate {
  detail: Stored<Text> | null;
  errors: Generated<number>;
  needsPerson: Generated<boolean>;
  pausedUntil: Timestamp | null;
}

export interface RunArticulums {
  articulum: string;
  attempts: Generated<number>;
  cells: Json;
  claim: Generated<number>;
  criteriaId: string;
  facts: Generated<Json>;
  failedIn: string | null;
  failureDetail: Json | null;
  failureReason: string | null;
  finishedAt: Timestamp | null;
  found: Generated<number>;
  incompleteReason: string | null;
  misses: Generated<number>;
  notBefore: Timestamp | null;
  onlyItems: ArrayType<Int8> | null;
  openSearchId: Int8 | null;
  outcome: string | null;
  partId: Int8;
  position: number;
  runId: Int8;
  searchIds: Generated<ArrayType<Int8>>;
  spelling: string;
  state: domain.State;
  statedTotal: number | null;
  step: Generated<number>;
  wantedItems: Generated<ArrayType<Int8>>;
}

export interface RunCards {
  attempts: Generated<number>;
  carried: Generated<boolean>;
  claim: Generated<number>;
  createdAt: Generated<Timestamp>;
  failureDetail: Json | null;
  failureReason: string | null;
  itemId: Int8;
  loose: Generated<boolean>;
  misses: Generated<number>;
  movement: Stored<Partial<domain.Movement>> | null;
  notBefore: Timestamp | null;
  path: string | null;
  positions: number[] | null;
  processedAt: Timestamp | null;
  readingId: Int8 | null;
  runId: Int8;
  status: domain.CardStatus;
}

export interface Runs {
  cancelledAt: Timestamp | null;
  columns: Stored<string[]>;
  createdAt: Generated<Timestamp>;
  expectedRequests: Generated<number>;
  finishedAt: Timestamp | null;
  foreground: boolean;
  id: Generated<Int8>;
  kind: domain.RunKind;
  leftOut: Stored<Text[]>;
  name: string;
  newsSince: Timestamp;
  pauseReason: domain.RunPauseReason | null;
  policy: Stored<unknown>;
  priority: Generated<number>;
  region: string;
  settings: Stored<unknown>;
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

export interface SavedViews {
  address: string;
  name: string;
}

export interface Schedules {
  everyMs: Int8;
  id: Generated<Int8>;
  lastRunId: Int8 | null;
  nextAt: Timestamp;
  plan: Stored<unknown>;
  problem: Stored<Text> | null;
}

export interface SchemaMigrations {
  appliedAt: Generated<Timestamp>;
  name: string;
}

export interface Searches {
  finished: boolean;
  id: Generated<Int8>;
  incompleteReason: string | null;
  madeBy: Int8;
  number: string;
  pages: number;
  scope: string;
  startedAt: Timestamp;
  statedTotal: number | null;
}

export interface SearchPages {
  page: number;
  searchId: Int8;
  seenAt: Timestamp;
  snippets: Json;
}

export interface SellerCorrections {
  createdAt: Generated<Timestamp>;
  sellerKey: string;
  sellerName: string | null;
  verdict: domain.SellerCorrection;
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

export interface SourceLines {
  cells: Json;
  columnSetId: string | null;
  facts: Stored<domain.LineFacts>;
  loadId: Int8;
  partId: Int8;
  position: number;
  spelling: string;
}

export interface Sources {
  choices: Stored<Record<string, unknown>>;
  id: Generated<Int8>;
  kind: domain.SourceKind;
  name: string;
  terms: Stored<domain.SupplyTerms>;
}

export interface States {
  appraisalId: Int8 | null;
  changedAt: Generated<Timestamp>;
  figures: Json;
  incompleteReason: string | null;
  outcome: string | null;
  partId: Int8;
  region: string;
  shown: boolean;
  stale: boolean;
}

export interface Testimony {
  goods: string;
  heardAt: Timestamp;
  quarter: number;
  seller: Int8;
  sentences: number[];
  subject: number;
}

export interface Told {
  partId: Int8;
  price: Numeric | null;
  region: string;
  undercut: Generated<boolean>;
}

export interface UnheardSearches {
  searchId: Int8;
}

export interface WatchDays {
  allowance: number;
  day: string;
  spent: Generated<number>;
  toldUpTo: Int8 | null;
}

export interface WatchedParts {
  days: number;
  everyDays: number;
  moves: number;
  pages: number;
  partId: Int8;
  reason: domain.WatchReason;
  since: Timestamp;
}

export interface DB {
  appraisals: Appraisals;
  approvedPrices: ApprovedPrices;
  basket: Basket;
  cardContents: CardContents;
  columnSets: ColumnSets;
  corrections: Corrections;
  criteria: Criteria;
  currentListings: CurrentListings;
  dashboardKey: DashboardKey;
  deliveries: Deliveries;
  episodes: Episodes;
  events: Events;
  exitWaiters: ExitWaiters;
  idempotencyKeys: IdempotencyKeys;
  incidents: Incidents;
  installation: Installation;
  judgementSets: JudgementSets;
  keptPages: KeptPages;
  leases: Leases;
  loads: Loads;
  orderLines: OrderLines;
  orders: Orders;
  parts: Parts;
  proxies: Proxies;
  readings: Readings;
  recipients: Recipients;
  reviewCache: ReviewCache;
  reviewGate: ReviewGate;
  runArticulums: RunArticulums;
  runCards: RunCards;
  runs: Runs;
  runTallies: RunTallies;
  savedSettings: SavedSettings;
  savedViews: SavedViews;
  schedules: Schedules;
  schemaMigrations: SchemaMigrations;
  searches: Searches;
  searchPages: SearchPages;
  sellerCorrections: SellerCorrections;
  siteGates: SiteGates;
  sourceLines: SourceLines;
  sources: Sources;
  states: States;
  testimony: Testimony;
  told: Told;
  unheardSearches: UnheardSearches;
  watchDays: WatchDays;
  watchedParts: WatchedParts;
}
