import { parseSettings } from '@zamer/domain';

import { createFetcher } from '../../src/index.ts';

await createFetcher(parseSettings(process.env), { debug() {}, info() {}, warn() {} });
console.log('ready');
