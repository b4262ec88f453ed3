/** What PostgreSQL cannot say of a column: the shape of its JSON, or the few words that it may hold. The generator adds null and defaults. */
export const COLUMN_TYPES = {
  'runs.kind': 'RunKind',
  'runs.settings': 'Stored<unknown>',
  'runs.policy': 'Stored<unknown>',
  'runs.columns': 'Stored<string[]>',
  'runs.left_out': 'Stored<Text[]>',
  'runs.pause_reason': 'RunPauseReason',
  'run_articulums.state': 'State',
  'run_cards.status': 'CardStatus',
  'run_cards.movement': 'Stored<Partial<Movement>>',
  'schedules.plan': 'Stored<unknown>',
  'schedules.problem': 'Stored<Text>',

  'parts.facts': 'Stored<PartFacts>',
  'column_sets.headers': 'Stored<string[]>',
  'corrections.verdict': 'Correction',
  'corrections.snippet': 'Stored<Snippet>',
  'seller_corrections.verdict': 'SellerCorrection',

  'saved_settings.variables': 'Stored<Variables>',

  'review_cache.verdict': 'Stored<ReviewVerdict>',
  'review_gate.detail': 'Stored<Text>',

  'proxies.scheme': "ProxyScheme | 'direct'",
  'proxies.health': "'unknown' | 'alive' | 'dead'",
  'proxies.disabled_reason': 'DisabledReason',
  'proxies.quarantine_reason': 'QuarantineReason',
  'proxies.problem': 'Text',
  'proxies.cookies': 'Cookie[]',
  'site_gates.pause_reason': 'PauseReason',
  'site_gates.memory': 'Stored<GateMemory>',

  'events.data': "Stored<EventBody['data']>",
  'events.type': "EventBody['type']",
  'recipients.channel': 'Channel',
  'recipients.events': 'EventType[]',
  'recipients.problem': 'Stored<Text>',
  'episodes.state': 'Stored<Episodes>',
};
