import type { Catalog } from '../language.ts';

export const lists = {
  'list.tooHeavy': {
    en: '{name} takes too much memory or time to read. Save it as CSV, or split it into several lists.',
    ru: 'Чтение файла {name} требует слишком много памяти или времени. Сохраните его как CSV или разделите на несколько списков.',
  },
  'file.unnamed': { en: 'The file', ru: 'Файл' },
  'file.list': { en: 'list', ru: 'список' },
  'file.listings': { en: 'list of listings', ru: 'список объявлений' },
  'file.settings': { en: 'settings file', ru: 'файл настроек' },
  'file.vocabulary': { en: 'vocabulary file', ru: 'файл словаря' },
  'file.unreadable': {
    en: 'Cannot read the {what} {path}: {kind, select, ENOENT {there is no such file. Check the path} EISDIR {it is a folder. Give the path of a file in it} EACCES {permission is denied. Make the file readable, or copy it} EBUSY {another program has locked it. Close it there} other {{cause}. Check the path}}.',
    ru: 'Не удаётся прочитать {what} {path}: {kind, select, ENOENT {такого файла нет. Проверьте путь} EISDIR {это папка. Укажите путь к файлу в ней} EACCES {нет доступа. Разрешите чтение файла или скопируйте его} EBUSY {он занят другой программой. Закройте его там} other {{cause}. Проверьте путь}}.',
  },
  'file.tooLarge': {
    en: 'Cannot read the {what} {path}: it is larger than {most, number} MB. Check that it is the right file, or split it.',
    ru: 'Не удаётся прочитать {what} {path}: размер больше {most, number} МБ. Проверьте, тот ли это файл, или разделите его.',
  },
  'file.notText': {
    en: '{name} is {format}, not text. Save it as text in UTF-8.',
    ru: '{name} — это {format}, а не текст. Сохраните его как текст в UTF-8.',
  },
  'file.unknownEncoding': {
    en: 'There is no encoding "{encoding}". Give one such as {known}.',
    ru: 'Кодировки «{encoding}» нет. Укажите, например, одну из этих: {known}.',
  },
  'feed.notFeed': {
    en: '{name} is not an autoload feed: its root element is not Ads. Give the XML file that Avito loads.',
    ru: '{name} — не файл автозагрузки: его корневой элемент не Ads. Укажите XML-файл, который загружает Авито.',
  },
  'feed.broken': {
    en: '{name} is broken at line {line} ({cause}), so none of it is read. Export the feed again, or mend that line.',
    ru: '{name}: ошибка в строке {line} ({cause}), поэтому файл не прочитан. Выгрузите его заново или исправьте эту строку.',
  },
  'feed.cut': {
    en: '{name} is cut short, or has an unclosed tag or a bare & in it, so none of it is read. Export or download the feed again.',
    ru: 'Файл {name} оборван либо содержит незакрытый тег или одиночный знак &, поэтому не прочитан. Выгрузите или скачайте его заново.',
  },
  'feed.encoding': {
    en: '{name} is not in {encoding}, as it should be. Save it in UTF-8, or name its encoding with --encoding.',
    ru: 'Файл {name} должен быть в кодировке {encoding}, но это не так. Сохраните его в UTF-8 или укажите кодировку в --encoding.',
  },
  'format.zip': { en: 'a workbook or a zip archive', ru: 'книга Excel или архив zip' },
  'format.oldOffice': { en: 'an old Office file (.xls or .doc)', ru: 'старый файл Office (.xls или .doc)' },
  'format.pdf': { en: 'a PDF document', ru: 'документ PDF' },
  'format.document': { en: 'a Word, RTF or Numbers document', ru: 'документ Word, RTF или Numbers' },
  'format.archive': { en: 'an archive', ru: 'архив' },
  'format.picture': { en: 'a picture', ru: 'изображение' },
  'format.binary': { en: 'binary data, or in a rare encoding', ru: 'двоичные данные или файл в редкой кодировке' },
  'format.markup': { en: 'a web page or XML without a whole table', ru: 'веб-страница или XML без целой таблицы' },
  'list.typed': { en: 'The text', ru: 'Введённый текст' },
  'list.otherFormat': {
    en: '{name} is {format}, which Zamer does not read. Save the list as .xlsx, CSV or plain text.',
    ru: '{name} — это {format}; такие файлы Zamer не читает. Сохраните список как .xlsx, CSV или простой текст.',
  },
  'list.severalInZip': {
    en: '{name} holds several files: {files}. Unpack it and give the list that you want.',
    ru: 'В архиве {name} несколько файлов: {files}. Распакуйте его и укажите нужный список.',
  },
  'list.zipInZip': {
    en: '{name} holds another archive. Unpack it and give the list inside.',
    ru: 'В архиве {name} лежит другой архив. Распакуйте его и укажите сам список.',
  },
  'list.wideLink': {
    en: '{name} has a link that covers millions of cells. Remove the hyperlinks from its sheets, or save it as CSV.',
    ru: 'В файле {name} есть ссылка, растянутая на миллионы ячеек. Удалите с листов гиперссылки или сохраните файл как CSV.',
  },
  'list.password': {
    en: '{name} is protected by a password. Save a copy without the password.',
    ru: 'Файл {name} защищён паролем. Сохраните копию без пароля.',
  },
  'list.damaged': {
    en: '{name} is damaged ({cause}). Save it again, as .xlsx or CSV.',
    ru: 'Файл {name} повреждён ({cause}). Сохраните его заново как .xlsx или CSV.',
  },
  'list.overLimit': {
    en: '{name} {limit, select, bytes {is larger than {most} MB} unpackedBytes {unpacks to more than {most} MB} rows {has more than {most, number} rows} columns {has more than {most, number} columns} other {has more than {most, number} cells}}. Remove what you do not need from it, or split it into several lists.',
    ru: '{name}: {limit, select, bytes {размер больше {most} МБ} unpackedBytes {после распаковки больше {most} МБ} rows {больше {most, number} строк} columns {больше {most, number} столбцов} other {больше {most, number} ячеек}}. Удалите лишнее или разделите список на несколько.',
  },
  'list.empty': {
    en: '{name} is empty. Put one part number on each line.',
    ru: '{name}: пусто. Запишите по одному артикулу в строке.',
  },
  'list.garbled': {
    en: 'The letters of {name} come out garbled: it is in a rare encoding, or in UTF-8 with a damaged character.',
    ru: '{name}: буквы не читаются. Файл в редкой кодировке либо в UTF-8 с повреждённым знаком.',
  },
  'list.chooseEncoding': {
    en: 'Name its encoding with --encoding: {known}.',
    ru: 'Укажите его кодировку в --encoding: {known}.',
  },
  'list.choose': { en: '{problem} {advice}', ru: '{problem} {advice}' },
  'list.noNumbers': {
    en: '{name} holds no part number. Check that it is the right file, with one number on each row.',
    ru: '{name}: артикулов не найдено. Проверьте, тот ли это файл и стоит ли в каждой строке по артикулу.',
  },
  'list.unclearColumn': {
    en: 'It is not clear which column of {name} holds the part numbers.',
    ru: '{name}: неясно, в каком столбце артикулы.',
  },
  'list.sheetOf': { en: '{name}, sheet "{sheet}",', ru: '{name}, лист «{sheet}»' },
  'list.noColumn': { en: '{name} has no column "{wanted}".', ru: '{name}: нет столбца «{wanted}».' },
  'list.noColumnFor': {
    en: '{name} has no column "{wanted}" to take the {role} from.',
    ru: '{name}: нет столбца «{wanted}», из которого можно взять значение «{role}».',
  },
  'list.chooseColumn': {
    en: 'Choose a column with {option}, by letter, number or header: {columns}.',
    ru: 'Укажите столбец в {option} буквой, номером или заголовком: {columns}.',
  },
  'list.noSheet': { en: '{name} has no visible sheet "{wanted}".', ru: '{name}: нет видимого листа «{wanted}».' },
  'list.chooseSheet': { en: 'Give --sheet one of these: {sheets}.', ru: 'Укажите в --sheet один из этих: {sheets}.' },
  'list.hasNoSheets': {
    en: 'Only a workbook has sheets: leave out --sheet and --for-sheet.',
    ru: 'Листы бывают только в книгах: уберите --sheet и --for-sheet.',
  },
  'list.role': {
    en: '{role, select, number {part number} brand {brand} name {name} cost {cost} ownPrice {own price} stock {stock} currency {currency} leadDays {lead time} minQuantity {least quantity} other {superseded numbers}}',
    ru: '{role, select, number {артикул} brand {бренд} name {название} cost {закупочная цена} ownPrice {своя цена} stock {остаток} currency {валюта} leadDays {срок поставки} minQuantity {минимальная партия} other {прежние артикулы}}',
  },
  'list.roleIn': { en: '{role} in {column}', ru: '{role} — {column}' },
  'list.both': { en: '{first}, {second}', ru: '{first}, {second}' },
  'list.recognised': { en: 'Columns: {columns}.', ru: 'Столбцы: {columns}.' },
  'list.recognisedOn': {
    en: 'Sheet "{sheet}" gave {n, plural, one {# number} other {# numbers}}: {columns}.',
    ru: 'Лист «{sheet}» дал {n, plural, one {# артикул} few {# артикула} other {# артикулов}}: {columns}.',
  },
  'list.ambiguous': {
    en: 'No {role} is read, as the headers do not make it plain. Choose with {option}: {columns}.',
    ru: 'Значение «{role}» не прочитано: по заголовкам неясно, где оно. Укажите столбец в {option}: {columns}.',
  },
  'list.sheetLeftOut': {
    en: 'Sheet "{sheet}" was not read: {why, select, hidden {it is hidden} notChosen {another sheet was chosen} unclear {it is not clear which of its columns holds the part numbers. Choose the column for this sheet} noColumn {it has no part numbers in the chosen column} other {it has no column of part numbers}}.',
    ru: 'Лист «{sheet}» не прочитан: {why, select, hidden {он скрыт} notChosen {выбран другой лист} unclear {неясно, в каком его столбце артикулы. Выберите столбец отдельно для этого листа} noColumn {в выбранном столбце на нём нет артикулов} other {на нём нет столбца артикулов}}.',
  },
  'list.tableLeftOut': {
    en: 'The table that ends at {place} was not read: it is not clear which of its columns holds the part numbers. Move it to a sheet or a file of its own.',
    ru: 'Не прочитана таблица, конец которой — {place}: неясно, в каком её столбце артикулы. Перенесите её на отдельный лист или в отдельный файл.',
  },
  'list.rowLeftOut': { en: 'Not searched: {note}', ru: 'Не попало в поиск: {note}' },
  'list.moreLeftOut': {
    en: '{n, plural, one {# more row was} other {# more rows were}} rejected. A dry run of the list shows them all.',
    ru: 'Отклонено ещё строк: {n, number}. Все они видны при пробном чтении списка.',
  },
  'list.duplicatesLeftOut': {
    en: '{n, plural, one {# row repeats} other {# rows repeat}} an earlier one. Each part is measured once, and its best row counts.',
    ru: '{n, plural, one {# строка повторяет} few {# строки повторяют} other {# строк повторяют}} предыдущие. Каждая деталь замеряется один раз, а в расчёт идёт лучшая из её строк.',
  },
  'list.line': { en: 'line {line}', ru: 'строка {line}' },
  'list.sheetLine': { en: 'sheet "{sheet}", line {line}', ru: 'лист «{sheet}», строка {line}' },
  'list.note': { en: '{place}, "{value}": {reason}', ru: '{place}, «{value}»: {reason}' },
  'list.duplicate': {
    en: 'duplicate: {place}, "{value}" repeats {first}',
    ru: 'повтор: {place}, «{value}»; впервые — {first}',
  },
  'list.warning': { en: 'warning: {note}', ru: 'предупреждение: {note}' },
  'list.rejected': { en: 'rejected: {note}', ru: 'отклонено: {note}' },
  'list.more': { en: '{n, number} more', ru: 'ещё {n, number}' },
  'list.firstNumbers': { en: 'First numbers: {numbers}', ru: 'Первые артикулы: {numbers}' },
  'list.otherColumns': { en: 'Other columns: {columns}', ru: 'Остальные столбцы: {columns}' },
  'list.summary': {
    en: '{entries, plural, one {# number} other {# numbers}} accepted, {duplicates, plural, one {# duplicate} other {# duplicates}}, {rejected} rejected, {warnings, plural, one {# warning} other {# warnings}}.',
    ru: 'Принято артикулов: {entries, number}, повторов: {duplicates, number}, отклонено: {rejected}, предупреждений: {warnings, number}.',
  },
  'list.seeDryRun': {
    en: '`zamer enqueue LIST --dry-run` shows them all.',
    ru: 'Все они видны в `zamer enqueue СПИСОК --dry-run`.',
  },
  'list.unusable': {
    en: '{name} holds no usable part number; {note} Correct it and try again.',
    ru: '{name}: нет ни одного пригодного артикула; {note} Исправьте список и повторите.',
  },
} as const satisfies Catalog;
