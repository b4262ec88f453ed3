import { DAY_MS, failuresOf } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { rateQuestions } from '@zamer/operations';

import { sourcePath } from '../sources/page.tsx';
import type { Morning } from './facts.ts';

/** A supplier's prices and stock seldom last longer. */
const OLD_LIST_DAYS = 30;

export interface Need {
  text: Text;
  path: string;
}

/** What only the dealer can settle, the most pressing first. Holds on the work are shown above these. */
export function needsOf({
  standouts,
  sources,
  schedules,
  openOrders,
  latest,
  run,
  doubts,
  shop,
  now,
}: Morning): Need[] {
  const { measured, withCost, fewUnread, ownRejected } = standouts;
  const failures = latest?.status === 'finished' ? failuresOf(latest) : 0;
  const overdue = openOrders.filter(({ dueAt }) => dueAt !== null && new Date(dueAt) < now).length;
  const skipped = schedules.filter(({ problem }) => problem).length;
  const oldLists = sources.flatMap((source): Need[] => {
    const days = Math.floor((+now - +(source.loads[0]?.loadedAt ?? now)) / DAY_MS);
    const text = message('needs.old_list', { name: source.name, days });
    return source.kind === 'supplier' && days > OLD_LIST_DAYS ? [{ text, path: sourcePath(source) }] : [];
  });
  const needs = [
    ...sources.flatMap((source) =>
      rateQuestions({ ...source, source }).map((text) => ({ text, path: sourcePath(source) })),
    ),
    latest?.status === 'paused' && { text: message('needs.paused', { run: latest.id }), path: `/runs/${latest.id}` },
    latest &&
      failures > 0 && { text: message('needs.failures', { run: latest.id, n: failures }), path: `/runs/${latest.id}` },
    skipped > 0 && { text: message('needs.schedules', { n: skipped }), path: '/schedules' },
    overdue > 0 && { text: message('needs.overdue', { n: overdue }), path: '/orders' },
    measured > 0 && withCost === 0 && { text: message('needs.costs'), path: '/upload' },
    ownRejected > 0 && { text: message('needs.own_rejected', { n: ownRejected }), path: '/mine' },
    doubts > 0 && { text: message('needs.doubts', { n: doubts }), path: '/review' },
    fewUnread > 0 && !run && { text: message('needs.few_unread', { n: fewUnread }), path: '/reparse?which=few' },
    ...oldLists,
    withCost > 0 && !shop.feePercent && !shop.deliveryCost && { text: message('needs.fees'), path: '/settings#shop' },
  ];
  return needs.filter((need) => typeof need === 'object' && need !== null);
}
