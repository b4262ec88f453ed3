import { recipientsOf, type RecipientStatus, recipientText } from '@zamer/domain';
import { testAlerts } from '@zamer/fleet';
import { message } from '@zamer/messages';
import { readRecipients } from '@zamer/store';

import { EXIT } from '../exit-status.ts';
import { withSession } from '../session.ts';
import { print, printJson, words } from '../terminal.ts';

export const recipientJson = ({ problem, ...rest }: RecipientStatus) => ({
  ...rest,
  problem: problem && words(problem),
});

export function list(flags: { json?: boolean }): Promise<void> {
  return withSession(async ({ db, settings }) => {
    const recipients = await readRecipients(db, recipientsOf(settings));
    if (flags.json) return printJson(recipients.map(recipientJson));
    if (recipients.length === 0) print(message('alerts.noChannel'));
    for (const recipient of recipients) print(recipientText(recipient));
  });
}

export function test(flags: { json?: boolean }): Promise<number> {
  return withSession(async ({ db, settings }) => {
    const results = await testAlerts(db, settings);
    if (flags.json) printJson(results.map(({ text, ...result }) => ({ ...result, message: words(text) })));
    else for (const { text } of results) print(text);
    return results.every(({ sent }) => sent) ? EXIT.done : EXIT.fault;
  });
}
