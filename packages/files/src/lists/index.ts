export { decodeText } from './encoding.ts';
export { readBytes, readTextFile } from './file.ts';
export { readItemIdsFile } from './item-ids.ts';
export { LIST_LIMITS } from './limits.ts';
export { readList, readListFile } from './part-list.ts';
