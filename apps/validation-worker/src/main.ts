import { runWorkerApp } from '@zamer/fleet';

import { role } from './index.ts';

await runWorkerApp(role);
