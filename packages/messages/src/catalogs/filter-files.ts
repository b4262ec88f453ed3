import type { Catalog } from '../language.ts';

/** Faults in the two files that the filter reads: groups of listings, and the user's vocabulary. */
export const filterFiles = {
  'groups.bad_line': {
    en: `Bad listings at line {line}: {fault}. Each line must be one '{'"articulum": "…", "listings": ['{'"itemId", "title", "price", "snippet"'}]}'.`,
    ru: `Ошибка в строке {line} файла объявлений: {fault}. В каждой строке должен быть один объект '{'"articulum": "…", "listings": ['{'"itemId", "title", "price", "snippet"'}]}'.`,
  },
  'groups.not_json': { en: 'not JSON ({cause})', ru: 'это не JSON ({cause})' },
  'groups.bad_group': { en: 'the group: {cause}', ru: 'вся строка: {cause}' },

  'vocabulary.too_long': {
    en: 'The vocabulary file is over {limit} characters. Check that it is the right file.',
    ru: 'В файле словаря больше {limit} символов. Проверьте, тот ли это файл.',
  },
  'vocabulary.in_file': { en: '{file}: {fault}', ru: '{file}: {fault}' },
  'vocabulary.bad_line': { en: 'Vocabulary file, line {line}: {fault}', ru: 'Файл словаря, строка {line}: {fault}' },
  'vocabulary.unreadable': {
    en: 'unreadable text. Save the file as UTF-8.',
    ru: 'текст не читается. Сохраните файл в кодировке UTF-8.',
  },
  'vocabulary.unknown_heading': {
    en: 'unknown heading "{heading}". Use [words], [brands] or [sellers].',
    ru: 'неизвестный заголовок «{heading}». Допустимы [слова], [бренды] и [продавцы].',
  },
  'vocabulary.long_entry': {
    en: 'an entry is over {limit} characters. Put one on each line.',
    ru: 'запись длиннее {limit} символов. Пишите по одной записи в строке.',
  },
  'vocabulary.no_letters': {
    en: '"{entry}" has no Russian or Latin letter and no digit, so it cannot match. Remove it.',
    ru: 'в «{entry}» нет ни русских или латинских букв, ни цифр, поэтому совпадений не будет. Удалите эту запись.',
  },
  'vocabulary.too_many': {
    en: 'over {limit} {section}. Shorten the list.',
    ru: 'больше {limit} {section, select, words {слов} brands {брендов} other {продавцов}}. Сократите список.',
  },
  'vocabulary.not_a_seller': {
    en: '"{entry}" under [sellers] in the vocabulary names no seller, and blocks nobody. Give the name of the shop, its id or the link to its profile.',
    ru: '«{entry}» в разделе [продавцы] словаря не указывает на продавца и никого не блокирует. Укажите название магазина, его идентификатор или ссылку на профиль.',
  },
} as const satisfies Catalog;
