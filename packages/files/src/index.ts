export * from './feeds/index.ts';
export * from './lists/index.ts';
export * from './reports/index.ts';
export * from './trade/index.ts';
