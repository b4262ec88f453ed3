export { defaultDataDir } from './data-dir.ts';
export { openPrivateServices, type PrivateServices } from './private-services.ts';
export { freePort } from './server.ts';
export { startPostgres, startRedis, type ThrowawayRedis, type ThrowawayServer } from './throwaway.ts';
