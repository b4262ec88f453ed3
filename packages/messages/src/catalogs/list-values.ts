import type { Catalog } from '../language.ts';

export const listValues = {
  'value.missing': { en: 'The row has no part number.', ru: 'В строке нет артикула.' },
  'value.tooLong': {
    en: 'The value is longer than {most} characters. Keep the number in a column of its own.',
    ru: 'Значение длиннее {most} знаков. Вынесите артикул в отдельный столбец.',
  },
  'value.exponent': {
    en: 'A spreadsheet turned the number into scientific notation and lost digits. Format the column as text and enter it again.',
    ru: 'Таблица записала артикул в экспоненциальном виде и потеряла цифры. Задайте столбцу текстовый формат и введите артикул заново.',
  },
  'value.date': {
    en: 'This is a date. If a spreadsheet made it from a number, format the column as text and enter it again.',
    ru: 'Это дата. Если таблица сделала её из артикула, задайте столбцу текстовый формат и введите артикул заново.',
  },
  'value.placeholder': {
    en: 'This is a total, a formula or a placeholder, not a part number.',
    ru: 'Это итог, формула или заглушка, а не артикул.',
  },
  'value.footer': {
    en: 'This is a page number or a count, not a part number.',
    ru: 'Это номер страницы или количество, а не артикул.',
  },
  'value.amount': { en: 'This is an amount, not a part number.', ru: 'Это сумма, а не артикул.' },
  'value.link': { en: 'This is a link, not a part number.', ru: 'Это ссылка, а не артикул.' },
  'value.lostCharacters': {
    en: 'Some characters were lost when the file was saved. Enter the number again.',
    ru: 'При сохранении файла часть знаков потерялась. Введите артикул заново.',
  },
  'value.noLetter': { en: 'The value has no letter or digit.', ru: 'В значении нет ни букв, ни цифр.' },
  'value.text': { en: 'This is text, not a part number.', ru: 'Это текст, а не артикул.' },
  'value.words': {
    en: 'The value holds words. Keep the number in a column of its own.',
    ru: 'В значении есть слова. Вынесите артикул в отдельный столбец.',
  },
  'value.several': {
    en: 'The value holds several numbers. Put each on a row of its own.',
    ru: 'В значении несколько артикулов. Запишите каждый в своей строке.',
  },
  'value.partOfCell': {
    en: 'Read as {spelling}, without the rest of the cell.',
    ru: 'Прочитано как {spelling}, без остального текста ячейки.',
  },
  'value.branded': {
    en: 'Read as {spelling}, of the brand {brand}.',
    ru: 'Прочитано как артикул {spelling} бренда {brand}.',
  },
  'value.noDigit': {
    en: 'The value has no digit, and may match unrelated listings.',
    ru: 'В значении нет цифр, поэтому могут найтись посторонние объявления.',
  },
  'value.short': {
    en: 'The value is very short, and may match unrelated listings.',
    ru: 'Значение очень короткое, поэтому могут найтись посторонние объявления.',
  },
  'value.rounded': {
    en: 'The value ends in many zeros: a spreadsheet may have rounded it.',
    ru: 'Значение кончается множеством нулей: возможно, таблица его округлила.',
  },
  'value.runTogether': {
    en: 'The value looks like two numbers run together.',
    ru: 'Похоже на два артикула, записанных слитно.',
  },
  'value.joinedWord': {
    en: 'A brand or a word seems to be joined to the number. It is searched too, which may miss listings without it.',
    ru: 'Похоже, к артикулу приписан бренд или слово. Оно тоже попадёт в поиск, и объявления без него могут не найтись.',
  },
  'value.joinedFigure': {
    en: 'A row number, quantity or price seems to be joined to the number.',
    ru: 'Похоже, к артикулу приписан номер строки, количество или цена.',
  },
  'value.oddCharacters': {
    en: 'The value holds characters that part numbers do not have.',
    ru: 'В значении есть знаки, которых в артикулах не бывает.',
  },
  'list.title': {
    en: 'Taken for a title and not searched. If it is a part number, move it down.',
    ru: 'Принято за заголовок и в поиск не попадёт. Если это артикул, перенесите его ниже.',
  },
  'list.stray': {
    en: 'This is not in the column of part numbers, and is not searched. Put it on a row of its own.',
    ru: 'Это значение стоит не в столбце артикулов и в поиск не попадёт. Запишите его в отдельной строке.',
  },
  'list.twin': {
    en: 'Line {line}{where, select, elsewhere { of sheet "{sheet}"} other {}} has the same number with {lead, select, letter {the Mercedes A} other {leading zeros}}, {value}. Both are searched.',
    ru: 'В строке {line}{where, select, elsewhere { листа «{sheet}»} other {}} тот же артикул {lead, select, letter {с мерседесовской буквой A} other {с нулями в начале}}: {value}. В поиск попадут оба.',
  },
  'list.headerPassedOver': {
    en: 'This column holds no part numbers in spite of its header, so column {letter} is read.',
    ru: 'Вопреки заголовку артикулов в этом столбце нет, поэтому прочитан столбец {letter}.',
  },
  'list.badAmount': {
    en: '{role, select, stock {This is no quantity, so rows that have it get no stock.} minQuantity {This is no quantity, so rows that have it get no least quantity.} leadDays {This is no number of days, so rows that have it get no lead time.} cost {This is no amount, so rows that have it get no cost.} other {This is no amount, so rows that have it get no own price.}}',
    ru: '{role, select, stock {Это не количество, поэтому у строк с таким значением не будет остатка.} minQuantity {Это не количество, поэтому у строк с таким значением не будет минимальной партии.} leadDays {Это не число дней, поэтому у строк с таким значением не будет срока поставки.} cost {Это не сумма, поэтому у строк с таким значением не будет закупочной цены.} other {Это не сумма, поэтому у строк с таким значением не будет своей цены.}}',
  },
  'list.foreignOwnPrice': {
    en: 'Own prices are in roubles, so rows with one in another currency get none.',
    ru: 'Своя цена указывается в рублях, поэтому у строк с ценой в другой валюте её не будет.',
  },
  'list.unnamedCurrency': {
    en: 'It is not clear what currency this is in, so such rows get no cost. Write its code, such as USD.',
    ru: 'Неясно, в какой валюте эта цена, поэтому у таких строк не будет закупочной цены. Укажите код валюты, например USD.',
  },
  'list.yuanOrYen': {
    en: 'The sign ¥ is read as yuan. If these prices are in yen, write JPY in their header.',
    ru: 'Знак ¥ прочитан как юани. Если цены в иенах, допишите JPY в заголовок столбца.',
  },
  'list.twoCurrencies': {
    en: 'The list names two currencies for this price. It is read as {currency}, and others like it too.',
    ru: 'Для этой цены в списке названы две валюты. Она и подобные ей прочитаны как {currency}.',
  },
  'list.withoutVat': {
    en: "These prices are without VAT, and are read as they stand. If you pay it, add it to the supplier's percentage for freight, duty and tax.",
    ru: 'Эти цены без НДС и прочитаны как есть. Если вы его платите, включите его в процент поставщика на доставку, пошлины и налоги.',
  },
  'list.notForOne': {
    en: 'These amounts are read as the price of one part, which the header puts in doubt. Check them.',
    ru: 'Эти суммы прочитаны как цена одной детали, но заголовок говорит о другом. Проверьте их.',
  },
  'list.heading': { en: 'This heads a group, and is no good itself.', ru: 'Это заголовок группы, а не товар.' },
  'list.brandHeading': {
    en: 'This heads a group, and is taken for the brand of its goods.',
    ru: 'Это заголовок группы; он принят за бренд её товаров.',
  },
  'list.shopCodes': {
    en: "This column looks like a shop's own running codes, which sellers do not write. If another holds the part numbers, choose it.",
    ru: 'Этот столбец похож на внутренние коды по порядку, а продавцы их не пишут. Если артикулы в другом столбце, выберите его.',
  },
  'list.lapsed': {
    en: 'This column was chosen last time for the {role}, and does not fit this file. The headers decide instead.',
    ru: 'В прошлый раз этот столбец был выбран для значения «{role}», но к этому файлу он не подходит. Столбец ищется по заголовкам.',
  },
  'value.stockCode': {
    en: "This looks like a shop's own code from 1C, which sellers do not write. Give the maker's number.",
    ru: 'Похоже на внутренний код из 1С, а продавцы их не пишут. Укажите артикул производителя.',
  },
  'feed.noNumber': {
    en: 'The advert has no part number. Give it one in the field OEM.',
    ru: 'В объявлении нет артикула. Укажите его в поле OEM.',
  },
  'feed.severalNumbers': {
    en: 'The advert has several numbers, and is taken for {spelling} alone.',
    ru: 'В объявлении несколько артикулов; оно отнесено только к {spelling}.',
  },
  'feed.condition': {
    en: 'This condition is neither new nor used, so adverts that have it are taken for used.',
    ru: 'Это состояние — не «Новое» и не «Б/у», поэтому объявления с ним считаются бывшими в употреблении.',
  },
  'list.guessedAmount': {
    en: 'Read as {value}, and the rest of the column likewise. If that is wrong, write thousands without a comma or a point.',
    ru: 'Прочитано как {value}, остальные значения столбца — так же. Если это неверно, пишите тысячи без запятой и точки.',
  },
  'list.badAlias': {
    en: 'This is not taken for a superseded number.',
    ru: 'Это значение не принято за прежний артикул.',
  },
  'list.manyAliases': {
    en: 'Only the first {most} superseded numbers are used.',
    ru: 'Используются только первые {most} прежних артикулов.',
  },
  'ids.exponent': {
    en: 'A spreadsheet turned the id into scientific notation and lost digits. Use the link.',
    ru: 'Таблица записала номер в экспоненциальном виде и потеряла цифры. Укажите ссылку.',
  },
  'ids.neither': {
    en: 'This is neither an item id nor a link to an Avito listing.',
    ru: 'Это не номер объявления и не ссылка на объявление Авито.',
  },
  'ids.missing': { en: 'The row has no item id.', ru: 'В строке нет номера объявления.' },
  'ids.none': {
    en: '{name} holds no Avito item id or link to a listing. Put one on each line.',
    ru: '{name}: нет ни номеров объявлений Авито, ни ссылок на них. Запишите по одному в строке.',
  },
  'ids.unclear': {
    en: 'Several columns of {name} could hold the listings. Keep only one, or head the column of ids "itemId".',
    ru: '{name}: объявления могут быть в нескольких столбцах. Оставьте один или озаглавьте столбец номеров «itemId».',
  },
} as const satisfies Catalog;
