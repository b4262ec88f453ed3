import type { ListNote, ListPlace } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';

export const placeText = ({ line, sheet }: ListPlace): Text =>
  sheet === undefined ? message('list.line', { line }) : message('list.sheetLine', { line, sheet });

export const noteText = (note: ListNote): Text =>
  message('list.note', { place: placeText(note), value: note.value, reason: note.reason });
