export * from './basket.ts';
export * from './orders.ts';
export * from './prices.ts';
