import type { Catalog } from '../language.ts';

export const sources = {
  'sources.stock': { en: 'My stock', ru: 'Мой склад' },
  'sources.adverts': { en: 'My adverts', ru: 'Мои объявления' },
  'sources.bad_name': {
    en: 'Give the supplier a name of at most {most, number} characters.',
    ru: 'Укажите название поставщика, не длиннее {most, number} знаков.',
  },
  'sources.unknown': {
    en: 'There is no supplier "{name}". Check the name in the list of suppliers.',
    ru: 'Поставщика «{name}» нет. Проверьте название в списке поставщиков.',
  },
  'sources.feed_of_supplier': {
    en: 'This file is a feed of your own adverts, not a supplier’s list. Load it without naming a supplier.',
    ru: 'Это файл автозагрузки с вашими объявлениями, а не прайс поставщика. Загрузите его, не указывая поставщика.',
  },
  'sources.bad_currency': {
    en: '"{code}" is no currency. Give its three letters, such as USD, EUR or CNY.',
    ru: '«{code}» — не валюта. Укажите её трёхбуквенный код, например USD, EUR или CNY.',
  },
  'sources.bad_rate': {
    en: 'The rate of {code} must be the roubles for one unit of it, above 0 and under a million. Roubles have no rate.',
    ru: 'Курс {code} — это рубли за одну единицу валюты: больше нуля и меньше миллиона. У рубля курса нет.',
  },
  'sources.bad_extra': {
    en: 'The extra for freight, duty and tax must be from 0 to 1,000 percent.',
    ru: 'Надбавка на доставку, пошлину и налог должна быть от 0 до 1000 процентов.',
  },
  'sources.bad_lead': {
    en: 'The lead time must be a whole number of days, from 0 to 1,000.',
    ru: 'Срок поставки — целое число дней от 0 до 1000.',
  },
  'sources.needs_rate': {
    en: '{name}: how many roubles is one {currency}? Until it has a rate, prices in {currency} give no cost.',
    ru: '{name}: сколько рублей стоит один {currency}? Пока курса нет, цены в {currency} не дают закупочной цены.',
  },
  'sources.give_own_rate': {
    en: '{question} Load the list again with --rate CODE=ROUBLES.',
    ru: '{question} Загрузите список ещё раз с --rate КОД=РУБЛИ.',
  },
  'sources.give_rate': {
    en: '{question} Add --rate CODE=ROUBLES to the command, or to `zamer suppliers set NAME`.',
    ru: '{question} Добавьте --rate КОД=РУБЛИ к этой команде или к `zamer suppliers set НАЗВАНИЕ`.',
  },
  'sources.changes': {
    en: '{parts, plural, one {# part} other {# parts}}: {added, number} new here, {dropped, number} no longer listed. The cost is first known for {costSet, number}, falls for {costFell, number}, rises for {costRose, number} and is lost for {costLost, number}.',
    ru: '{parts, plural, one {# артикул} few {# артикула} other {# артикулов}}: новых — {added, number}, больше нет в списке — {dropped, number}. Закупочная цена появляется у {costSet, number}, снижается у {costFell, number}, растёт у {costRose, number}, пропадает у {costLost, number}.',
  },
  'sources.loaded': {
    en: '{name}: {done, select, true {loaded} other {nothing is loaded yet}}. {changes}',
    ru: '{name}: {done, select, true {загружено} other {пока ничего не загружено}}. {changes}',
  },
  'sources.none': {
    en: 'No list is loaded yet. Load one with `zamer import LIST`, and add --supplier NAME for a supplier’s.',
    ru: 'Списков пока нет. Загрузите первый: `zamer import СПИСОК`, а для прайса поставщика добавьте --supplier НАЗВАНИЕ.',
  },
  'sources.terms_saved': {
    en: 'The terms of {name} are saved, and costs follow them.',
    ru: 'Условия для «{name}» сохранены, закупочные цены пересчитаны.',
  },
  'sources.added': {
    en: 'The terms of {name} are saved. This supplier has no list yet.',
    ru: 'Условия для «{name}» сохранены. Прайса этого поставщика пока нет.',
  },
  'sources.removed': {
    en: '{name} is removed, with its offers of {parts, plural, one {# part} other {# parts}}.',
    ru: 'Поставщик «{name}» удалён вместе с предложениями по {parts, plural, one {# артикулу} few {# артикулам} other {# артикулам}}.',
  },
  'sources.undone': {
    en: '{name}: the load of {file} is undone.',
    ru: '{name}: загрузка «{file}» отменена.',
  },
  'sources.nothing_to_undo': {
    en: '{name}: there is no such load to undo. Only the last three can be, the newest first. Load the right list instead.',
    ru: '{name}: такой загрузки для отмены нет. Отменить можно только три последние, начиная с самой новой. Загрузите правильный список.',
  },
  'sources.part_removed': {
    en: '{number} is removed, until a list or a check names it again.',
    ru: 'Артикул {number} удалён, пока он снова не встретится в списке или в проверке.',
  },
  'sources.not_measured': { en: 'not measured yet', ru: 'ещё не замерен' },
  'sources.cost_from': { en: '{cost}, from {source}, {day}', ru: '{cost}, источник: {source}, {day}' },
  'sources.offer': {
    en: '{supplier}: {cost} ({price}){stock, select, none {} other {, {stock} in stock}}{leadDays, select, none {} other {, {leadDays} days}}{minQuantity, select, none {} other {, from {minQuantity} pcs}}; {day}{best, select, true { (best)} other {}}',
    ru: '{supplier}: {cost} ({price}){stock, select, none {} other {, в наличии {stock}}}{leadDays, select, none {} other {, срок {leadDays} дн.}}{minQuantity, select, none {} other {, от {minQuantity} шт.}}; {day}{best, select, true { (лучшее)} other {}}',
  },
  'sources.no_rate': { en: 'no rate', ru: 'нет курса' },
  'runs.criteria_stand': {
    en: '{n, plural, one {# part keeps} other {# parts keep}} filter settings that you chose earlier and that are not set now. This run’s report uses the defaults; a refilter applies them to the parts too.',
    ru: 'Для {n, plural, one {# артикула} few {# артикулов} other {# артикулов}} остаются настройки фильтра, которые вы выбрали раньше и которые сейчас не заданы. В отчёте этого замера действуют значения по умолчанию; пересчёт применит их и к артикулам.',
  },

  'header.source': { en: 'Source', ru: 'Источник' },
  'header.lines': { en: 'Lines', ru: 'Строк' },
  'header.loaded': { en: 'Loaded', ru: 'Загружен' },
  'header.currency': { en: 'Currency', ru: 'Валюта' },
  'header.rates': { en: 'Rates', ru: 'Курсы' },
  'header.extra': { en: 'Extra, %', ru: 'Надбавка, %' },
  'header.lead': { en: 'Days', ru: 'Срок, дн.' },
} as const satisfies Catalog;
