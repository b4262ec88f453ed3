export * from './approvals.ts';
export * from './basket.ts';
export * from './catching-up.ts';
export * from './orders.ts';
export * from './prices.ts';
