/** What PostgreSQL cannot say of a column: the shape of its JSON, or the few words that it may hold. */
export const COLUMN_TYPES = {
  'runs.kind': 'RunKind',
  'runs.settings': 'Stored<RunSettings>',
  'runs.columns': 'Stored<string[]>',
  'runs.pause_reason': 'RunPauseReason | null',
  'schedules.plan': 'Stored<unknown>',

  'review_cache.verdict': 'Stored<ReviewVerdict>',

  'proxies.scheme': "ProxyScheme | 'direct'",
  'proxies.health': "Generated<'unknown' | 'alive' | 'dead'>",
  'proxies.disabled_reason': 'DisabledReason | null',
  'proxies.quarantine_reason': 'QuarantineReason | null',
  'proxies.cookies': 'Cookie[] | null',
  'site_gates.pause_reason': 'PauseReason | null',
  'site_gates.memory': 'Stored<GateMemory>',
};
