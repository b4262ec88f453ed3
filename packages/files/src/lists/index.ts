export { type CountedList, readListInBackground } from './background.ts';
export { noteText, placeText } from './collect.ts';
export { decodeText, ENCODINGS } from './encoding.ts';
export { readBytes, readTextFile } from './file.ts';
export { itemIdOf, readItemIdsFile } from './item-ids.ts';
export { LIST_LIMITS } from './limits.ts';
export { ChoiceError, type ListOptions, NO_COLUMN, ROLE_OPTIONS } from './options.ts';
export { readList, readListFile, readTypedList } from './part-list.ts';
export { COLUMN_ROLES, describeReading, sheetsLeftOut } from './summary.ts';
