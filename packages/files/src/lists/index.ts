export { type CountedList, readListInBackground } from './background.ts';
export { decodeText } from './encoding.ts';
export { readBytes, readTextFile } from './file.ts';
export { readItemIdsFile } from './item-ids.ts';
export { LIST_LIMITS } from './limits.ts';
export { ChoiceError, type ListOptions, NO_COLUMN } from './options.ts';
export { readList, readListFile, readTypedList } from './part-list.ts';
