import { message, type Text } from '@zamer/messages';

import type { Finding } from './finding.ts';

const OLDEST = '6.2';

/** Judges a server by its INFO. `whose` is what to say when all is well. */
export function judgeRedis(info: string, whose: Text): Finding {
  const field = (name: string) => new RegExp(`^${name}:(.*)$`, 'm').exec(info)?.[1]?.trim();
  const failure = (detail: Text): Finding => ({ check: 'redis', level: 'failure', detail });
  const [version = OLDEST, policy = 'noeviction'] = [field('redis_version'), field('maxmemory_policy')];
  if (version.localeCompare(OLDEST, 'en', { numeric: true }) < 0)
    return failure(message('doctor.redis.old', { version, oldest: OLDEST }));
  if (field('role') === 'slave') return failure(message('doctor.redis.replica'));
  if (policy !== 'noeviction') return failure(message('doctor.redis.evicts', { policy }));
  if (field('aof_last_write_status') === 'err') return failure(message('doctor.redis.cannot_save'));
  return { check: 'redis', level: 'ok', detail: whose };
}
