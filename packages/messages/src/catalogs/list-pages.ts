import type { Catalog } from '../language.ts';

export const listPages = {
  'upload.title': { en: 'Upload a list', ru: 'Загрузить список' },
  'upload.lead': {
    en: 'A workbook (.xlsx, .xls, .ods), a CSV file or plain text, with one part number on each row. Brand, cost, own price and stock are recognised by their headers, and all your columns are carried into the report.',
    ru: 'Таблица (.xlsx, .xls, .ods), файл CSV или простой текст, по одному артикулу в строке. Бренд, закупочная цена, своя цена и остаток распознаются по заголовкам, а все ваши столбцы попадут в отчёт.',
  },
  'upload.file': { en: 'The list, up to {most} MB', ru: 'Список, до {most} МБ' },
  'upload.typed': { en: 'Or type or paste the numbers', ru: 'Или введите либо вставьте артикулы' },
  'upload.typedHint': {
    en: 'One on a line, between commas, or cells copied from a spreadsheet.',
    ru: 'По одному в строке, через запятую или ячейками, скопированными из таблицы.',
  },
  'upload.typedName': { en: 'Typed numbers', ru: 'Введённые артикулы' },
  'upload.check': { en: 'Check the list', ru: 'Проверить список' },
  'upload.nothingStarts': {
    en: 'Nothing starts until you have seen what was read.',
    ru: 'Замер не начнётся, пока вы не увидите, что прочитано.',
  },
  'upload.another': { en: 'Upload another file', ru: 'Загрузить другой файл' },
  'upload.tooLarge': {
    en: 'This file is larger than {most} MB. Check that it is the right one, or split it into several lists.',
    ru: 'Файл больше {most} МБ. Проверьте, тот ли это файл, или разделите его на несколько списков.',
  },
  'upload.typedTooLong': {
    en: 'The pasted text is larger than {most} MB. Save it as a file, and upload that.',
    ru: 'Вставленный текст больше {most} МБ. Сохраните его в файл и загрузите.',
  },
  'upload.broken': {
    en: 'The upload did not arrive whole. Choose one file, and try again.',
    ru: 'Файл загрузился не полностью. Выберите один файл и повторите.',
  },
  'upload.noRoom': {
    en: 'The upload could not be kept in the temporary folder ({cause}). Free some space there, or set TMPDIR to another folder.',
    ru: 'Не удалось сохранить файл во временной папке ({cause}). Освободите там место или укажите в TMPDIR другую папку.',
  },
  'upload.nothingGiven': {
    en: 'Choose a file first, or type the numbers.',
    ru: 'Сначала выберите файл или введите артикулы.',
  },
  'upload.both': {
    en: 'Give either a file or typed numbers, not both.',
    ru: 'Выберите что-то одно: файл или введённые артикулы.',
  },
  'upload.gone': {
    en: 'This upload is no longer kept. If its run is not on the Runs page, upload the file again.',
    ru: 'Этот файл больше не хранится. Если его замера нет на странице замеров, загрузите файл заново.',
  },
  'upload.noEntries': {
    en: '{name} gave no part number to search for. Upload another file.',
    ru: '{name}: нет ни одного артикула для поиска. Загрузите другой файл.',
  },
  'preview.lead': {
    en: 'This is what was read. Nothing has started yet.',
    ru: 'Вот что прочитано. Замер ещё не начат.',
  },
  'preview.start': {
    en: 'Start measuring {n, plural, one {# part number} other {# part numbers}}',
    ru: 'Замерить {n, plural, one {# артикул} few {# артикула} other {# артикулов}}',
  },
  'preview.started': { en: 'Started as run {runId}', ru: 'Начат замер {runId}' },
  'preview.nothing': {
    en: 'No row of this file holds a part number that can be searched.',
    ru: 'Ни в одной строке файла нет артикула, пригодного для поиска.',
  },
  'preview.noWorker': {
    en: 'No worker is running, so a run will wait until one starts',
    ru: 'Ни один обработчик не запущен, поэтому замер будет ждать, пока он не появится',
  },
  'preview.accepted': { en: 'Accepted', ru: 'Принято' },
  'preview.rejected': { en: 'Rejected', ru: 'Отклонено' },
  'preview.doubtful': { en: 'Doubtful', ru: 'Под вопросом' },
  'preview.duplicates': { en: 'Duplicates', ru: 'Повторы' },
  'preview.willTake': { en: 'Will take about', ru: 'Займёт примерно' },
  'preview.pace': { en: 'at {n, number} requests a minute', ru: 'при темпе {n, number} запр. в минуту' },
  'preview.rejectedTitle': { en: 'Rejected: these will not be searched', ru: 'Отклонено: это не попадёт в поиск' },
  'preview.doubtfulTitle': {
    en: 'Doubtful: worth a look before you start',
    ru: 'Под вопросом: стоит взглянуть перед началом',
  },
  'preview.duplicatesTitle': {
    en: 'Duplicates: each part is searched once, and its lowest cost counts',
    ru: 'Повторы: каждая деталь ищется один раз, с наименьшей закупочной ценой',
  },
  'preview.firstOf': {
    en: 'The first {shown, number} of {total, number} are shown.',
    ru: 'Показаны первые {shown, number} из {total, number}.',
  },
  'preview.value': { en: 'Value', ru: 'Значение' },
  'preview.empty': { en: '(empty)', ru: '(пусто)' },
  'preview.line': { en: 'Line', ru: 'Строка' },
  'preview.why': { en: 'Why', ru: 'Почему' },
  'preview.repeats': { en: 'Repeats', ru: 'Что повторяет' },
  'preview.columns': { en: 'Sheets and columns', ru: 'Листы и столбцы' },
  'preview.sheet': { en: 'Sheet', ru: 'Лист' },
  'preview.onSheet': { en: 'Only on the sheet “{sheet}”', ru: 'Только на листе «{sheet}»' },
  'preview.encoding': { en: 'Encoding', ru: 'Кодировка' },
  'preview.usualEncoding': { en: 'Unicode or Windows-1251', ru: 'Юникод или Windows-1251' },
  'preview.everySheet': { en: 'Every sheet', ru: 'Все листы' },
  'preview.role': {
    en: '{role, select, number {Part number} brand {Brand} name {Name} cost {Cost} ownPrice {Own price} stock {Stock} currency {Currency} leadDays {Lead time, days} minQuantity {Least quantity} other {Superseded numbers}}',
    ru: '{role, select, number {Артикул} brand {Бренд} name {Название} cost {Закупочная цена} ownPrice {Своя цена} stock {Остаток} currency {Валюта} leadDays {Срок поставки, дней} minQuantity {Минимальная партия} other {Прежние артикулы}}',
  },
  'preview.auto': { en: 'By the header', ru: 'По заголовку' },
  'preview.found': { en: '{column} (recognised)', ru: '{column} (распознан)' },
  'preview.unused': { en: 'None', ru: 'Не использовать' },
  'preview.ambiguous': {
    en: 'Which column holds the {role}? It could be {columns}. Choose below, or none is used.',
    ru: 'В каком столбце значение «{role}»? Подходит {columns}. Выберите ниже, иначе оно не будет прочитано.',
  },
  'preview.readAgain': { en: 'Read again', ru: 'Прочитать заново' },
} as const satisfies Catalog;
