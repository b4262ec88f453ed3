// Node 20 cannot start a TypeScript file, so the tests start this one. The bundle has background-main.ts under its name.
import { register } from 'tsx/esm/api';

register();
await import('./background-main.ts');
