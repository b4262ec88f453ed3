export * from './basket.ts';
export * from './new-price.ts';
export * from './placed-order.ts';
