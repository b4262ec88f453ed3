export const API_PATH = '/api/v1';

export const API_LIMITS = {
  requestsAMinute: 1200,
  /** Of those, the ones that start a run or a check. */
  startsAMinute: 60,
  jsonBytes: 2 * 2 ** 20,
  /** In JSON, which is read on the dashboard's own thread. A longer list is sent as a file. */
  numbers: 50_000,
  page: 1000,
  waitSeconds: 120,
  /** Of a list's rejected and doubtful rows, in the answer that starts its run. */
  notes: 100,
} as const;
