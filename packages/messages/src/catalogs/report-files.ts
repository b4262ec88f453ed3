import type { Catalog } from '../language.ts';

/** What stands around a report's rows: its heading, legend and limits, and why it could not be saved. */
export const reportFiles = {
  'report.parts_title': { en: 'Current state of your parts', ru: 'Текущее состояние артикулов' },
  'report.origin.run': {
    en: 'Zamer run {id} · {time} Moscow time · {status}',
    ru: 'Замер {id} · {time} МСК · {status}',
  },
  'report.origin.check': {
    en: 'Zamer check {id} · {time} Moscow time · {status}',
    ru: 'Проверка {id} · {time} МСК · {status}',
  },
  'report.origin.parts': {
    en: 'The latest figures of each part, as of {time} Moscow time',
    ru: 'Последние данные по каждому артикулу на {time} МСК',
  },
  'report.whole_country': { en: 'All of Russia ({path})', ru: 'Вся Россия ({path})' },
  'report.region': { en: 'Region: {region}', ru: 'Регион: {region}' },
  'report.filtered_of': {
    en: 'Chosen from {total, plural, one {# part number} other {# part numbers}} ({filters})',
    ru: 'Отобрано из {total, plural, one {# артикула} few {# артикулов} many {# артикулов} other {# артикула}} ({filters})',
  },
  'report.filtered': {
    en: 'Part numbers: {chosen, number} of {seen, number} ({filters})',
    ru: 'Артикулов: {chosen, number} из {seen, number} ({filters})',
  },

  'report.about.warning': { en: 'Warning', ru: 'Внимание' },
  'report.about.run': { en: 'Run', ru: 'Замер' },
  'report.about.check': { en: 'Check', ru: 'Проверка' },
  'report.about.parts': { en: 'Report', ru: 'Отчёт' },
  'report.about.started': { en: 'Started (Moscow)', ru: 'Начат (МСК)' },
  'report.about.status': { en: 'Status', ru: 'Состояние' },
  'report.about.articulums': { en: 'Part numbers', ru: 'Артикулов' },
  'report.about.share': { en: '{chosen, number} of {seen, number}', ru: '{chosen, number} из {seen, number}' },
  'report.about.min_offers': { en: 'Offers needed', ru: 'Нужно предложений' },
  'report.about.filter': { en: 'Filter', ru: 'Фильтр' },
  'report.about.note': { en: 'Note', ru: 'Примечание' },

  'report.buy.formula': {
    en: 'Gains come first, then openings, then losses; among each, sure prices before thin, old and doubtful ones, and then the higher score. Score = margin after fees × (genuine views a day + views of adverts that went) ÷ (rivals + 1).',
    ru: 'Сначала прибыльные позиции, затем свободные ниши, затем убыточные; внутри — надёжные цены раньше остальных, затем по баллу. Балл = маржа после расходов × (просмотры оригинала в день + просмотры ушедших объявлений) ÷ (конкуренты + 1).',
  },
  'report.buy.as_of': { en: 'Ages are counted to {day}.', ru: 'Давность указана на {day}.' },
  'report.buy.no_costs': {
    en: 'These parts have no cost, so there is no margin to rank by. Add a column of costs to your list.',
    ru: 'У этих артикулов нет закупочной цены, поэтому маржа и балл не посчитаны. Добавьте в список столбец с закупкой.',
  },

  'report.term.incomplete': { en: 'Incomplete search', ru: 'Неполный поиск' },
  'report.legend.incomplete': {
    en: 'Not every result was seen: there may be more offers, and cheaper ones.',
    ru: 'Просмотрена не вся выдача: предложений может быть больше, в том числе дешевле.',
  },
  'report.term.unverified': { en: 'Unverified price', ru: 'Цена не проверена' },
  'report.legend.unverified': {
    en: 'Taken from the search results. The listing’s own page (its card) was not read.',
    ru: 'Цена взята из выдачи, карточка объявления не прочитана.',
  },
  'report.term.prices': { en: 'Prices', ru: 'Цены' },
  'report.legend.prices': {
    en: 'Roubles for one piece, over kept offers. A seller’s repeated advert counts once.',
    ru: 'В рублях за штуку, по принятым предложениям. Повторы одного продавца учтены один раз.',
  },
  'report.term.demand': { en: 'Views a day', ru: 'Просмотров в день' },
  'report.legend.demand': {
    en: 'Needs two readings of a card, some hours apart: a reparse takes the second. A counter that fell is left out.',
    ru: 'Нужны два чтения карточки с перерывом, второе делает повторный замер. Уменьшившийся счётчик не учитывается.',
  },
  'report.term.confirmed': { en: 'Confirmed', ru: 'Подтверждено' },
  'report.legend.confirmed': {
    en: 'Something shows the offer to be this very part, new and genuine, and nothing speaks against it. An offer that is only kept may be a copy, so a minimum that is not confirmed is marked.',
    ru: 'Есть признаки, что это та самая деталь, новая и оригинальная, и ничто им не противоречит. Просто принятое предложение может оказаться копией, поэтому неподтверждённый минимум отмечен.',
  },
  'report.term.market': { en: 'Market price', ru: 'Рыночная цена' },
  'report.legend.market': {
    en: 'The cheapest confirmed offer of another seller that is not to order. The margin is that less your cost; fees and delivery come from your settings, and per cent is of the market price.',
    ru: 'Самое дешёвое подтверждённое предложение другого продавца, не под заказ. Маржа — это рыночная цена минус закупка; комиссия и доставка берутся из настроек, процент считается от рыночной цены.',
  },
  'report.term.genuine': { en: 'Genuine views a day', ru: 'Просмотров оригинала в день' },
  'report.legend.genuine': {
    en: 'The mean daily views of the confirmed adverts that were read in the last fortnight, times the number of confirmed adverts. Views are not sales.',
    ru: 'Средние просмотры в день у подтверждённых объявлений, прочитанных за последние две недели, умноженные на число подтверждённых. Просмотры — ещё не продажи.',
  },
  'report.term.score': { en: 'Score', ru: 'Балл' },
  'report.legend.score': {
    en: 'Margin after fees × (genuine views a day + views of adverts that went in the last fortnight) ÷ (rivals + 1).',
    ru: 'Маржа после расходов × (просмотры оригинала в день + просмотры объявлений, ушедших за две недели) ÷ (конкуренты + 1).',
  },
  'report.term.certainty': { en: 'How sure', ru: 'Надёжность' },
  'report.legend.certainty': {
    en: 'A market price is thin if no second seller bears it out or several unconfirmed offers stand far below it, doubtful if its card was not read or the search is incomplete, and old if the search was over {days, plural, one {# day} other {# days}} ago.',
    ru: '«Мало данных» значит, что цену не подкрепляет второй продавец или несколько неподтверждённых предложений намного дешевле. Цена под вопросом, если её карточка не прочитана или поиск неполный, и устарела, если с поиска прошло больше {days, plural, one {# дня} few {# дней} many {# дней} other {# дня}}.',
  },

  'report.html.legend': { en: 'How to read this', ru: 'Как читать отчёт' },
  'report.html.empty': { en: 'There is nothing to show.', ru: 'В отчёте нет ни одной строки.' },
  'report.html.count': { en: '{outcome}: {n, number}', ru: '{outcome}: {n, number}' },
  'report.html.switches': { en: 'Click one to hide its rows', ru: 'Нажмите, чтобы скрыть строки' },
  'report.html.observed': { en: 'Observed {time}', ru: 'Данные на {time}' },
  'report.html.demand': {
    en: 'Demand from {from} to {to}, over {covered, number} of {offers, plural, one {# offer} other {# offers}}',
    ru: 'Спрос с {from} по {to}, по {covered, number} из {offers, plural, one {# предложения} few {# предложений} many {# предложений} other {# предложения}}',
  },
  'report.html.market': { en: 'Market price {price} ₽ ({certainty})', ru: 'Рыночная цена {price} ₽ ({certainty})' },
  'report.html.cost': { en: 'cost {cost}', ru: 'закупка {cost}' },
  'report.html.margin': { en: 'Margin after fees {margin} ₽', ru: 'Маржа после расходов {margin} ₽' },
  'report.html.pieces': {
    en: '{n, plural, one {# piece} other {# pieces}} at {price}',
    ru: '{n, number} шт. по {price}',
  },
  'report.html.card': { en: 'Card — {status}', ru: 'Карточка — {status}' },

  'report.limit.listings': {
    en: 'Listings not shown here: {n, number}. The .xlsx and .json reports have them.',
    ru: 'Здесь не показано объявлений: {n, number}. Они есть в отчётах .xlsx и .json.',
  },
  'report.limit.page_rows': {
    en: 'The page lists the first {shown, plural, one {part number} other {# part numbers}} of {all, number}. The .xlsx, .csv and .json reports have them all.',
    ru: 'На странице только первые артикулы: {shown, number} из {all, number}. Все они есть в отчётах .xlsx, .csv и .json.',
  },
  'report.limit.page_details': {
    en: 'Only the first {n, plural, one {part number with listings has} other {# part numbers with listings have}} a plot and a list of them. For the others use an .xlsx or .json report, the dashboard, or "zamer explain NUMBER".',
    ru: 'Графики и объявления показаны только для {n, plural, one {# артикула} few {# артикулов} many {# артикулов} other {# артикула}} в начале списка. Остальные смотрите в отчёте .xlsx или .json, в веб-панели или командой zamer explain АРТИКУЛ.',
  },
  'report.limit.page_items': {
    en: 'The page shows only the first {n, plural, one {listing} other {# listings}} asked for by id. The .xlsx and .json reports have them all.',
    ru: 'Из объявлений, заданных по номеру, показаны только первые: {n, number}. Все они есть в отчётах .xlsx и .json.',
  },
  'report.limit.csv_items': {
    en: 'Listings asked for by id are not in this CSV, which holds one table. Save the report as .xlsx or .json to see them.',
    ru: 'Объявления, заданные по номеру, не вошли в CSV: в нём одна таблица. Они есть в отчётах .xlsx и .json.',
  },
  'report.limit.sheet_rows': {
    en: '"{sheet}" has more rows than an Excel sheet holds, and continues on {further}.',
    ru: 'Строки листа «{sheet}» не поместились на один лист Excel. Продолжение: {further}.',
  },
  'report.quoted': { en: '"{name}"', ru: '«{name}»' },
  'report.limit.sheet_links': {
    en: '"{sheet}": Excel allows {n, plural, one {# link} other {# links}} on a sheet, so the addresses after those are plain text.',
    ru: '«{sheet}»: предел ссылок на листе Excel — {n, number}, остальные адреса записаны текстом.',
  },
  'report.limit.cell': {
    en: '"{sheet}": cells cut to Excel’s {length, number} characters: {n, number}. A .json report has them whole.',
    ru: '«{sheet}»: ячеек, обрезанных до {length, number} знаков (предел Excel): {n, number}. Полный текст есть в отчёте .json.',
  },

  'report.error.format': {
    en: 'Cannot tell the report\'s format from "{path}". End the name in .json, .csv, .xlsx or .html.',
    ru: 'По имени «{path}» не понять формат отчёта. Оно должно оканчиваться на .json, .csv, .xlsx или .html.',
  },
  'report.error.bound': {
    en: '{option} is {value}. Give a number, 0 or more.',
    ru: 'В {option} указано {value}. Нужно число не меньше нуля.',
  },
  'report.error.bounds_crossed': {
    en: '--min-price {min} is above --max-price {max}, so nothing can match. Swap them.',
    ru: '--min-price {min} больше, чем --max-price {max}, поэтому ничего не подойдёт. Поменяйте их местами.',
  },
  'report.error.too_large': {
    en: 'The workbook would pass 4 GB. Use --summary-only or a filter, or save it as .json.',
    ru: 'Книга получится больше 4 ГБ. Укажите --summary-only или фильтр либо сохраните отчёт в .json.',
  },
  'report.error.scratch': {
    en: 'Cannot assemble the workbook in {folder}: {cause}. Free some space there, or set TMPDIR to another folder.',
    ru: 'Не удалось собрать книгу в папке {folder}: {cause}. Освободите там место или укажите другую папку в TMPDIR.',
  },
  'report.error.save': {
    en: 'Cannot save "{path}": {cause}.',
    ru: 'Не удалось сохранить «{path}»: {cause}.',
  },
  'report.cause.not_a_file': {
    en: 'it is a folder or a device. Name a file',
    ru: 'это папка или устройство. Укажите имя файла',
  },
  'report.cause.no_folder': {
    en: 'its folder does not exist. Create the folder, or choose another path',
    ru: 'такой папки нет. Создайте её или укажите другой путь',
  },
  'report.cause.no_right': {
    en: 'permission is denied. Choose another folder, or close the file if a program has it open',
    ru: 'нет прав на запись. Выберите другую папку или закройте файл, если он открыт в другой программе',
  },
  'report.cause.read_only': {
    en: 'the disk is read-only. Choose another folder',
    ru: 'диск доступен только для чтения. Выберите другую папку',
  },
  'report.cause.no_room': {
    en: 'the disk is full. Free some space, and ask for the report again',
    ru: 'на диске нет места. Освободите его и запросите отчёт ещё раз',
  },
  'report.cause.long_name': {
    en: 'the name is too long. Choose a shorter one',
    ru: 'имя слишком длинное. Выберите покороче',
  },
} as const satisfies Catalog;
