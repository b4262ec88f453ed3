import type { Settings } from '@zamer/domain';
import { createLog, type Logger } from '@zamer/fleet';
import type { Text } from '@zamer/messages';

import { say } from './terminal.ts';

/** Warnings as plain sentences, unless the operator asked for the whole log. */
export function plainLog({ LOG_LEVEL: level }: Settings): Logger {
  if (level === 'debug') return createLog(level);
  return createLog(level === 'info' ? 'warn' : level, {
    write(line) {
      const { text, msg } = JSON.parse(line) as { text?: Text; msg: string };
      say(text ?? msg);
    },
  });
}
