import { entranceOf } from '@zamer/dashboard';
import { message } from '@zamer/messages';
import { renewDashboardKey } from '@zamer/operations';
import { readDashboardKey } from '@zamer/store';

import { withSession } from '../session.ts';
import { print, printJson, say } from '../terminal.ts';

export function address(flags: { newKey?: boolean; json?: boolean }): Promise<void> {
  return withSession(async ({ db, settings }) => {
    if (flags.newKey) await renewDashboardKey(db);
    const key = await readDashboardKey(db);
    const url = entranceOf(settings, key);
    if (flags.json) printJson({ url, key: settings.DASHBOARD_PASSWORD ? null : key });
    else print(url);
    if (settings.DASHBOARD_PASSWORD) say(message('failure.sign_in'));
    else if (flags.newKey) say(message('access.renewed'));
    if (settings.DASHBOARD_PORT === 0) say(message('access.any_port'));
  });
}
