/** What PostgreSQL cannot say of a column: the shape of its JSON, or the few words that it may hold. The generator adds null and defaults. */
export const COLUMN_TYPES = {
  'runs.kind': 'RunKind',
  'runs.settings': 'Stored<RunSettings>',
  'runs.columns': 'Stored<string[]>',
  'runs.pause_reason': 'RunPauseReason',
  'schedules.plan': 'Stored<unknown>',

  'saved_settings.variables': 'Stored<Variables>',

  'review_cache.verdict': 'Stored<ReviewVerdict>',

  'proxies.scheme': "ProxyScheme | 'direct'",
  'proxies.health': "'unknown' | 'alive' | 'dead'",
  'proxies.disabled_reason': 'DisabledReason',
  'proxies.quarantine_reason': 'QuarantineReason',
  'proxies.problem': 'Text',
  'proxies.cookies': 'Cookie[]',
  'site_gates.pause_reason': 'PauseReason',
  'site_gates.memory': 'Stored<GateMemory>',
};
