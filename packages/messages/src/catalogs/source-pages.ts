import type { Catalog } from '../language.ts';

export const sourcePages = {
  'owner.question': { en: 'Whose list is it?', ru: 'Чей это список?' },
  'owner.own': {
    en: 'Mine: my stock, just part numbers, or the autoload feed of my adverts',
    ru: 'Мой: склад, просто артикулы или файл автозагрузки с моими объявлениями',
  },
  'owner.own_short': { en: 'Mine', ru: 'Мой' },
  'owner.supplier': { en: 'Supplier: {name}', ru: 'Поставщик: {name}' },
  'owner.new': { en: 'A new supplier’s', ru: 'Прайс нового поставщика' },
  'owner.name': { en: 'The supplier’s name', ru: 'Название поставщика' },

  'terms.currency': { en: 'Currency, where the list names none', ru: 'Валюта, если в списке не указана' },
  'terms.rate': { en: 'Roubles for 1 {code}', ru: 'Рублей за 1 {code}' },
  'terms.extra': { en: 'Freight, duty and tax, %', ru: 'Доставка, пошлина и налог, %' },
  'terms.lead': { en: 'Usual lead time, days', ru: 'Обычный срок, дней' },

  'changes.title': { en: 'What the load will change', ru: 'Что изменит загрузка' },
  'changes.how': {
    en: '{kind, select, supplier {It replaces this supplier’s last list, so a part that it lacks is no longer on offer.} adverts {This is a feed, and it replaces the last one as your adverts.} other {It updates these parts in your stock, and leaves the others as they are.}} A load can be undone.',
    ru: '{kind, select, supplier {Список заменит прежний прайс этого поставщика: чего в нём нет, того поставщик больше не предлагает.} adverts {Это файл автозагрузки. Он заменит прежний список ваших объявлений.} other {Список обновит эти детали на вашем складе, остальные останутся как есть.}} Загрузку можно отменить.',
  },
  'changes.added': { en: 'Parts that are new here', ru: 'Новых артикулов' },
  'changes.dropped': { en: 'No longer listed', ru: 'Пропадёт из списка' },
  'changes.costSet': { en: 'Get a cost', ru: 'Появится закупочная цена' },
  'changes.costFell': { en: 'Cost falls', ru: 'Закупка подешевеет' },
  'changes.costRose': { en: 'Cost rises', ru: 'Закупка подорожает' },
  'changes.costLost': { en: 'Lose their cost', ru: 'Останется без закупочной цены' },
  'changes.fees': {
    en: 'What does one sale cost you? It is taken off every margin, and can be changed in the settings.',
    ru: 'Во что вам обходится одна продажа? Это вычитается из маржи; изменить можно в настройках.',
  },
  'changes.load_only': { en: 'Load without measuring', ru: 'Загрузить без замера' },
  'changes.loaded': {
    en: '{name}: {n, plural, one {# part is} other {# parts are}} loaded.',
    ru: '{name}: загружено артикулов — {n, number}.',
  },

  'nav.suppliers': { en: 'Suppliers', ru: 'Поставщики' },
  'suppliers.lead': {
    en: 'A landed cost is the price, times the rate, plus the percentage. A part’s cost is the lowest that is not out of stock, or else your own.',
    ru: 'Цена с доставкой — это цена в прайсе, умноженная на курс, плюс надбавка. Закупочной считается самая низкая из тех, что есть в наличии, а если таких нет — ваша.',
  },
  'suppliers.add': { en: 'Add a supplier', ru: 'Добавить поставщика' },
  'suppliers.none_title': { en: 'No list is loaded yet', ru: 'Списков пока нет' },
  'suppliers.none': {
    en: 'Load each supplier’s price list, and Zamer shows who has each part cheapest.',
    ru: 'Загрузите прайсы поставщиков, и Zamer покажет, у кого каждая деталь дешевле.',
  },
  'header.file': { en: 'File', ru: 'Файл' },
  'suppliers.no_loads': { en: 'No list is loaded.', ru: 'Список не загружен.' },
  'suppliers.upload': { en: 'Upload a new list', ru: 'Загрузить новый список' },
  'suppliers.undo': { en: 'Undo the load', ru: 'Отменить загрузку' },
  'suppliers.undo_question': {
    en: 'Undo the load of {file}? What it replaced comes back.',
    ru: 'Отменить загрузку «{file}»? Вернётся то, что было до неё.',
  },
  'suppliers.remove_question': {
    en: 'Remove {name}, with its terms and all its offers? This cannot be undone.',
    ru: 'Удалить поставщика «{name}» вместе с условиями и всеми предложениями? Отменить это нельзя.',
  },
  'suppliers.gone': { en: 'There is no such supplier.', ru: 'Такого поставщика нет.' },

  'offers.title': { en: 'Where to buy it', ru: 'Где купить' },
  'offers.supplier': { en: 'Supplier', ru: 'Поставщик' },
  'offers.cost': { en: 'Landed cost, ₽', ru: 'С доставкой, ₽' },
  'offers.price': { en: 'Price in the list', ru: 'Цена в прайсе' },
  'offers.stock': { en: 'Stock', ru: 'Остаток' },
  'offers.least': { en: 'Least quantity', ru: 'Партия от' },
  'offers.best': { en: 'Best', ru: 'Лучшее' },
  'offers.own': {
    en: 'In your stock: {stock}. Your cost: {cost}.',
    ru: 'На вашем складе: {stock}. Ваша закупочная цена: {cost}.',
  },
} as const satisfies Catalog;
