import type { Catalog } from '../language.ts';

export const repricing = {
  'group.reprice': { en: 'New prices', ru: 'Новые цены' },
  'group.reprice.lead': {
    en: 'How the prices that are proposed for your adverts follow the market.',
    ru: 'Как цены, которые предлагаются для ваших объявлений, следуют за рынком.',
  },
  'label.REPRICE_UNDERCUT_PERCENT': { en: 'Under the market price by, %', ru: 'Ниже рыночной цены на, %' },
  'hint.REPRICE_UNDERCUT_PERCENT': {
    en: '0 matches the cheapest rival.',
    ru: 'При 0 цена равна цене самого дешёвого конкурента.',
  },
  'label.REPRICE_MIN_MARGIN_PERCENT': { en: 'Least margin over the cost, %', ru: 'Наименьшая наценка на закупку, %' },
  'hint.REPRICE_MIN_MARGIN_PERCENT': {
    en: 'After fees and delivery. No lower price is proposed.',
    ru: 'После комиссии и доставки. Более низкая цена не предлагается.',
  },
  'label.REPRICE_MAX_STEP_PERCENT': { en: 'Largest step, %', ru: 'Наибольший шаг, %' },
  'hint.REPRICE_MAX_STEP_PERCENT': {
    en: 'A price moves no further than this at once, up or down.',
    ru: 'На столько цена может вырасти или снизиться за один раз.',
  },
  'label.REPRICE_ROUND_TO': { en: 'Round to, ₽', ru: 'Округлять до, ₽' },
  'hint.REPRICE_ROUND_TO': { en: 'A new price is a multiple of this.', ru: 'Новая цена кратна этой сумме.' },

  'report.sheet.prices': { en: 'New prices', ru: 'Новые цены' },
  'reprice.column.id': { en: 'Advert’s Id', ru: 'Id объявления' },
  'reprice.column.oldPrice': { en: 'Old price, ₽', ru: 'Старая цена, ₽' },
  'reprice.column.newPrice': { en: 'New price, ₽', ru: 'Новая цена, ₽' },
  'reprice.column.marginAfter': { en: 'Margin after, ₽', ru: 'Маржа после, ₽' },
  'reprice.column.rival': { en: 'Rival, ₽', ru: 'Конкурент, ₽' },
  'reprice.column.reason': { en: 'Reason', ru: 'Причина' },

  'reprice.reason.undercut': { en: 'Just under the cheapest rival', ru: 'Чуть ниже самого дешёвого конкурента' },
  'reprice.reason.raise': {
    en: 'Room to rise and still be the cheapest',
    ru: 'Можно поднять и остаться самым дешёвым',
  },
  'reprice.reason.floor': {
    en: 'The lowest price that leaves your least margin',
    ru: 'Самая низкая цена с вашей наименьшей наценкой',
  },
  'reprice.reason.step': { en: 'One step towards the market price', ru: 'Один шаг к рыночной цене' },
  'reprice.reason.under_floor': {
    en: 'More than a step under your floor of {floor, number} ₽. Check the advert, and set its price by hand',
    ru: 'Ниже вашего порога {floor, number} ₽ больше чем на шаг. Проверьте объявление и задайте цену вручную',
  },
  'reprice.reason.market_below_floor': {
    en: 'The market is below your floor of {floor, number} ₽, and is not followed',
    ru: 'Рынок ниже вашего порога {floor, number} ₽, за ним не идём',
  },
  'reprice.rival_below_cost': {
    en: 'The rival is below your cost, and is not followed',
    ru: 'Конкурент дешевле вашей закупки, за ним не идём',
  },
  'reprice.reason.no_cost': {
    en: 'A rival is cheaper, but your cost is not known',
    ru: 'Конкурент дешевле, но ваша закупка неизвестна',
  },
  'reprice.reason.small_step': {
    en: 'The largest step is less than the rounding',
    ru: 'Наибольший шаг меньше округления',
  },
  'reprice.reason.own_rival': {
    en: 'The cheapest offer is your own advert. Load this feed as your adverts',
    ru: 'Самое дешёвое предложение — ваше же объявление. Загрузите этот файл как свои объявления',
  },
  'reprice.reason.unwritable': {
    en: 'The advert has no Id of its own, or no single plain price',
    ru: 'У объявления нет своего Id или одной простой цены',
  },
  'reprice.reason.not_genuine': { en: 'Not the new, genuine part', ru: 'Это не новая оригинальная деталь' },
  'reprice.reason.set': { en: 'Its price is for several pieces', ru: 'Цена указана за несколько штук' },
  'reprice.reason.aside': { en: 'You put the part aside', ru: 'Вы отложили эту деталь' },
  'reprice.reason.unsure': { en: 'There is no sure market price', ru: 'Нет надёжной рыночной цены' },
  'reprice.reason.in_place': { en: 'The price is right as it is', ru: 'Цена уже подходящая' },

  'reprice.title': { en: 'New prices', ru: 'Новые цены' },
  'reprice.lead': {
    en: '{undercut, number}% under the market price, never below the cost plus {margin, number}% after fees, by at most {step, number}% at once. Zamer changes nothing on Avito: you get a file.',
    ru: 'На {undercut, number}% ниже рыночной цены, не ниже закупки плюс {margin, number}% после комиссий, не больше {step, number}% за раз. На Авито Zamer ничего не меняет: вы получаете файл.',
  },
  'reprice.rules': { en: 'Change the rules', ru: 'Изменить правила' },
  'reprice.none_title': { en: 'None of your prices is known', ru: 'Ваши цены пока неизвестны' },
  'reprice.none': {
    en: 'Load your autoload feed, or a list of your stock with your own prices.',
    ru: 'Загрузите свой файл автозагрузки или список остатков со своими ценами.',
  },
  'reprice.show.changes': { en: 'To change', ru: 'Изменить' },
  'reprice.show.attention': { en: 'Need a look', ru: 'Требуют внимания' },
  'reprice.show.kept': { en: 'Left as they are', ru: 'Без изменений' },
  'reprice.no_changes': { en: 'No price needs changing.', ru: 'Менять цены не нужно.' },
  'reprice.approve': { en: 'Approve', ru: 'Одобрить' },
  'reprice.approve_one': { en: 'Approve the new price of {number}', ru: 'Одобрить новую цену {number}' },
  'reprice.approve_ticked': { en: 'Save the ticks', ru: 'Сохранить отметки' },
  'reprice.approve_all': { en: 'Approve all {n, number}', ru: 'Одобрить все ({n, number})' },
  'reprice.approve_none': { en: 'Approve none', ru: 'Снять все отметки' },
  'reprice.approved': { en: 'Approved: {n, number}.', ru: 'Одобрено: {n, number}.' },
  'reprice.approved_of': { en: 'Approved: {n, number} of {of, number}', ru: 'Одобрено: {n, number} из {of, number}' },
  'reprice.changed': {
    en: 'The proposals have changed since the page was opened, so nothing was approved. Look them over and try again.',
    ru: 'Предложения изменились с тех пор, как была открыта страница, поэтому ничего не одобрено. Проверьте их и повторите.',
  },
  'reprice.none_approved': {
    en: 'No price is approved yet. Tick some, or approve all.',
    ru: 'Ни одна цена ещё не одобрена. Отметьте нужные или одобрите все.',
  },
  'reprice.feed_title': { en: 'Into your autoload feed', ru: 'В файл автозагрузки' },
  'reprice.feed_field': { en: 'Your feed as it is today, in XML', ru: 'Ваш сегодняшний файл автозагрузки в XML' },
  'reprice.feed_hint': {
    en: 'Avito takes down an advert that a feed lacks, so do not use an old copy. Only the approved prices change in it.',
    ru: 'Авито снимает объявления, которых нет в файле, поэтому не берите старую копию. В файле изменятся только одобренные цены.',
  },
  'reprice.feed_button': { en: 'Put the approved prices in', ru: 'Подставить одобренные цены' },
  'reprice.table_title': { en: 'As a table', ru: 'Таблицей' },
  'reprice.table_hint': {
    en: 'The approved prices with your own codes and columns. If your feed is Avito’s workbook, copy them into it by Id. The table is no feed: never give it to Avito.',
    ru: 'Одобренные цены с вашими кодами и столбцами. Если ваша автозагрузка — книга Excel от Авито, перенесите цены в неё по Id. Сама таблица — не файл автозагрузки, не отдавайте её Авито.',
  },
  'reprice.table.xlsx': { en: 'For Excel', ru: 'Для Excel' },
  'reprice.table.csv': { en: 'CSV for 1C', ru: 'CSV для 1С' },
  'reprice.ready': { en: 'The feed is ready', ru: 'Файл автозагрузки готов' },
  'reprice.written': {
    en: '{n, plural, one {# price} other {# prices}} changed. The feed was read again: {adverts, plural, one {its one advert is} other {all # adverts are}} there, and nothing else has changed.',
    ru: 'Изменено цен: {n, number}. Файл проверен: все объявления на месте ({adverts, number}), больше ничего не изменилось.',
  },
  'reprice.download': { en: 'Download the feed', ru: 'Скачать файл автозагрузки' },
  'reprice.afterwards': {
    en: 'Once Avito has it, load it here as your adverts, so that the next proposals start from these prices.',
    ru: 'Когда отдадите его Авито, загрузите его и сюда как свои объявления, чтобы следующие предложения исходили из этих цен.',
  },
  'reprice.missed_title': { en: 'Approved, but not put in', ru: 'Одобрены, но не подставлены' },
  'reprice.missed': {
    en: 'This file has another price for these adverts, lacks them, or has their Id twice. Load it as your adverts, and approve their prices anew.',
    ru: 'В этом файле у этих объявлений другая цена, их нет или их Id повторяется. Загрузите его как свои объявления и одобрите цены заново.',
  },
  'reprice.all_missed': {
    en: 'None of the approved prices is for an advert of {name} at the price that it has there. Load this feed as your adverts, and approve the prices anew.',
    ru: 'Ни одна из одобренных цен не относится к объявлению из файла {name} с той ценой, что в нём указана. Загрузите этот файл как свои объявления и одобрите цены заново.',
  },
  'reprice.gone': {
    en: 'That feed is no longer kept. Give your feed again.',
    ru: 'Этот файл больше не хранится. Загрузите файл автозагрузки ещё раз.',
  },
  'reprice.no_file': { en: 'Choose your feed first.', ru: 'Сначала выберите файл автозагрузки.' },
  'mine.paid': { en: 'you paid {cost}', ru: 'куплено по {cost}' },
  'mine.reprice': { en: 'Propose new prices', ru: 'Предложить новые цены' },
  'mine.below_break_even': { en: 'below your cost with fees', ru: 'ниже закупки с расходами' },
  'mine.below_cost': { en: 'below your cost', ru: 'ниже вашей закупки' },

  'reprice.the_feed': { en: 'feed', ru: 'файл автозагрузки' },
  'reprice.not_xml': {
    en: '{name} is not an XML feed, and only such a feed is handed back: Avito may refuse a workbook that another program has rewritten. Unpack it if it is an archive. For Avito’s workbook, load it as your adverts, take the new prices as a table, and copy them in by Id.',
    ru: '{name} — не файл автозагрузки в XML, а цены подставляются только в такой: книгу Excel, переписанную другой программой, Авито может не принять. Если это архив, распакуйте его. Книгу Авито загрузите как свои объявления, скачайте новые цены таблицей и перенесите их по Id.',
  },
  'reprice.empty': { en: '{name} is empty. Export the feed again.', ru: 'Файл {name} пуст. Выгрузите его заново.' },
  'reprice.pipe': {
    en: '{name} is a pipe or a device, and a feed must be read twice. Save it as a file first.',
    ru: '{name} — канал или устройство, а файл автозагрузки нужно прочитать дважды. Сначала сохраните его в файл.',
  },
  'reprice.too_large': {
    en: 'The feed is larger than {most, number} MB, or has more than {n, number} adverts. Check that it is the right file.',
    ru: 'Файл автозагрузки больше {most, number} МБ или в нём больше {n, number} объявлений. Проверьте, тот ли это файл.',
  },
  'reprice.no_adverts': {
    en: '{name} has no adverts, and would take all of yours off the site. Export the feed again.',
    ru: 'В файле {name} нет объявлений, он снял бы с сайта все ваши. Выгрузите файл заново.',
  },
  'reprice.feed_changed': {
    en: '{name} changed while it was being read, so no feed was made. Try again once it is exported.',
    ru: 'Файл {name} изменился во время чтения, поэтому новый не создан. Повторите, когда выгрузка закончится.',
  },
  'reprice.check_failed': {
    en: 'The repriced copy of {name} did not pass its check, so no feed was made. Take the new prices as a table.',
    ru: 'Копия файла {name} с новыми ценами не прошла проверку и не сохранена. Скачайте новые цены таблицей.',
  },
  'reprice.over_input': {
    en: '"{path}" is the feed itself, which is never written over. Name another file.',
    ru: '«{path}» — это сам исходный файл, а он не перезаписывается. Укажите другое имя.',
  },
  'reprice.bad_out': {
    en: '"{path}" must end in .xlsx or .csv for a table, or in .xml for the feed that --feed names.',
    ru: 'Имя «{path}» должно оканчиваться на .xlsx или .csv для таблицы либо на .xml для файла автозагрузки, указанного в --feed.',
  },
  'reprice.not_proposed': {
    en: 'No new price is proposed for {name}. Give an advert’s Id or a part number from among the changes.',
    ru: 'Для {name} новая цена не предложена. Укажите Id объявления или артикул из списка изменений.',
  },
  'reprice.summary': {
    en: '{n, plural, one {# price} other {# prices}} to change, and {kept, number} left as they are.',
    ru: 'Изменить цен: {n, number}, оставить как есть: {kept, number}.',
  },
  'reprice.without_part': {
    en: 'Adverts with no price, or no number that Zamer knows: {n, number}.',
    ru: 'Объявлений без цены или без известного Zamer артикула: {n, number}.',
  },
  'reprice.table_saved': {
    en: 'Saved {path}. It is a table of prices, and no feed: never give it to Avito.',
    ru: 'Сохранено: {path}. Это таблица цен, а не файл автозагрузки, не отдавайте её Авито.',
  },
  'reprice.out_hint': {
    en: 'Add --out prices.xlsx for a table, or --feed FILE --out new.xml for your feed with these prices.',
    ru: 'Добавьте --out prices.xlsx, чтобы получить таблицу, или --feed ФАЙЛ --out new.xml, чтобы получить файл автозагрузки с этими ценами.',
  },
} as const satisfies Catalog;
