/** The dealer's month that `--requests` measures. */
export const WEEKS = 4;
/** The share of a weekly list that was in the one before. */
export const OVERLAP = 0.7;
/** The share of a list whose demand is read every day. */
export const BEST_SHARE = 0.1;
export const REUSE_DAYS = 10;
