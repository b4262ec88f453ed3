import { sendTrial } from '@zamer/alerts';
import { gapMs, recipientName, type Settings } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { type Database, enterRecipients, noteArrival, noteFailure } from '@zamer/store';

import { withOwnAddress } from './delivery.ts';

export interface TrialResult {
  channel: string;
  address: string;
  sent: boolean;
  text: Text;
}

/** Sends a trial message to every recipient. One that takes it is no longer dead, and gets what waits for it. */
export async function testAlerts(db: Database, settings: Settings): Promise<TrialResult[]> {
  const results: TrialResult[] = [];
  await enterRecipients(db, settings);
  for (const { recipient, failure, withoutFile } of await sendTrial(await withOwnAddress(db, settings))) {
    await (failure ? noteFailure(db, recipient.id, failure.problem) : noteArrival(db, recipient.id, gapMs(recipient)));
    const name = recipientName(recipient);
    const text = failure
      ? message('alerts.trial.failed', { recipient: name, problem: failure.problem })
      : withoutFile
        ? message('alerts.trial.withoutFile', { recipient: name, problem: withoutFile })
        : message('alerts.trial.sent', { recipient: name });
    results.push({ channel: recipient.channel, address: recipient.address, sent: !failure, text });
  }
  return results;
}
