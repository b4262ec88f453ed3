export * from './json.ts';
export * from './price-table.ts';
export * from './repriced-feed.ts';
export * from './supplier-workbook.ts';
