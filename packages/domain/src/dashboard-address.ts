import { message } from '@zamer/messages';

import { InputError } from './errors.ts';
import { isLoopbackHost, type Settings } from './settings.ts';

/** Only commands that serve the dashboard ask, since workers may share its environment and lack the password. */
export function checkDashboardAddress({ DASHBOARD_HOST: host, DASHBOARD_PASSWORD: password }: Settings): void {
  if (!password && !isLoopbackHost(host)) throw new InputError(message('services.dashboard_open', { host }));
}
