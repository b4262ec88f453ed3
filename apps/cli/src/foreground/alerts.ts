import { messageOf, recipientText } from '@zamer/domain';
import { drainAlerts } from '@zamer/fleet';
import { message } from '@zamer/messages';

import type { Session } from '../session.ts';
import { say } from '../terminal.ts';

/** For a command whose own workers are about to stop. An alert that cannot be sent does not change its result. */
export async function sendOwnAlerts(session: Session, signal: AbortSignal): Promise<void> {
  try {
    for (const behind of await drainAlerts(session, signal))
      say(message('alerts.unsent', { state: recipientText(behind) }));
  } catch (error) {
    say(message('alerts.notDrained', { cause: messageOf(error) }));
  }
}
