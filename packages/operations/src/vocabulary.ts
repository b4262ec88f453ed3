import { InputError, type Settings, type UserVocabulary } from '@zamer/domain';
import { parseVocabulary } from '@zamer/filter';
import { message, type Text } from '@zamer/messages';

export type ReadTextFile = (path: string, what: Text, maxBytes: number) => Promise<string>;

const MEGABYTE = 1024 * 1024;

export async function loadVocabulary(settings: Settings, readTextFile: ReadTextFile): Promise<UserVocabulary> {
  const { VOCABULARY_FILE: file, VOCABULARY } = settings;
  if (!file) return parseVocabulary(VOCABULARY ?? '');
  const text = await readTextFile(file, message('file.vocabulary'), MEGABYTE);
  try {
    return parseVocabulary(text);
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(message('vocabulary.in_file', { file, fault: error.text }))
      : error;
  }
}
