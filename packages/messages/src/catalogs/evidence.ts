import type { Catalog } from '../language.ts';

/**
 * `evidence` says why a listing was rejected, `grounds` why it is confirmed, and `doubt` why it is only kept.
 * The parameter `words` always holds the seller's own words, which pages highlight.
 */
export const evidence = {
  'evidence.no_price': { en: 'The advert gives no price', ru: 'В объявлении не указана цена' },
  'evidence.under_minimum': {
    en: '{price, number} ₽ is under your minimum of {minimum, number} ₽',
    ru: '{price, number} ₽ — меньше вашего минимума {minimum, number} ₽',
  },
  'evidence.under_minimum_too': {
    en: '{price, number} ₽ is under your minimum of {minimum, number} ₽, and a lower one would not help. {reason}',
    ru: '{price, number} ₽ — меньше вашего минимума {minimum, number} ₽, но дело не только в нём. {reason}',
  },
  'evidence.token_price': { en: '{price, number} ₽ is not a real price', ru: '{price, number} ₽ — не настоящая цена' },
  'evidence.shop_copies': {
    en: 'The advert names no maker, and this seller’s other adverts are for equivalents: {adverts, number} of the {of, number} that say',
    ru: 'Производитель не указан, а в других объявлениях этот продавец предлагает аналоги: {adverts, number} из {of, number}, где это понятно',
  },
  'evidence.shop_used': {
    en: 'The advert does not call the part new, and this seller’s other adverts are for used parts: {adverts, number} of the {of, number} that say',
    ru: 'Не сказано, что деталь новая, а в других объявлениях этот продавец предлагает б/у: {adverts, number} из {of, number}, где это понятно',
  },
  'evidence.praise': {
    en: 'It names no maker and praises the quality, as adverts for copies do: “{words}”',
    ru: 'Производитель не указан, зато хвалят качество, как обычно у копий: «{words}»',
  },
  'evidence.share': {
    en: '{fraction, select, half {half} third {a third} quarter {a quarter} fifth {a fifth} sixth {a sixth} seventh {a seventh} eighth {an eighth} tenth {a tenth} tiny {under 1%} other {{percent, number}%}}',
    ru: '{fraction, select, half {половина} third {треть} quarter {четверть} fifth {пятая часть} sixth {шестая часть} seventh {седьмая часть} eighth {восьмая часть} tenth {десятая часть} tiny {меньше 1%} other {{percent, number}%}}',
  },
  'evidence.under_going': {
    en: '{price, number} ₽ is {share} of the going {going, number} ₽',
    ru: '{price, number} ₽ — это {share} от обычной цены {going, number} ₽',
  },
  'evidence.under_cost': {
    en: '{price, number} ₽ is {share} of your cost of {cost, number} ₽',
    ru: '{price, number} ₽ — это {share} от вашей закупочной цены {cost, number} ₽',
  },
  'evidence.like_equivalents': {
    en: '{price, number} ₽ is the price of an equivalent: most cost up to {upTo, number} ₽',
    ru: '{price, number} ₽ — это цена аналога: большинство из них стоит до {upTo, number} ₽',
  },
  'evidence.like_used': {
    en: '{price, number} ₽ is the price of a used part: most cost up to {upTo, number} ₽',
    ru: '{price, number} ₽ — это цена детали б/у: большинство из них стоит до {upTo, number} ₽',
  },
  'evidence.few_reviews': {
    en: 'The seller has {reviews, plural, one {# review} other {# reviews}}, and you ask for {minimum, number}',
    ru: 'У продавца {reviews, plural, one {# отзыв} few {# отзыва} other {# отзывов}}, а нужно не меньше {minimum, number}',
  },
  'evidence.no_number': {
    en: '{articulum} is not in the title, the text or the part number field',
    ru: '{articulum} нет ни в заголовке, ни в тексте, ни в поле «Номер запчасти»',
  },
  'evidence.number_field': {
    en: 'The part number field says “{words}”',
    ru: 'В поле «Номер запчасти» указано «{words}»',
  },
  'evidence.maker_field': { en: 'The maker field says “{words}”', ru: 'В поле «Производитель» указано «{words}»' },
  'evidence.analog_field': { en: 'Marked on the site as an equivalent', ru: 'На сайте отмечено как аналог' },
  'evidence.used_field': { en: 'Marked on the site as used', ru: 'На сайте отмечено как б/у' },
  'evidence.reserved': { en: 'Marked on the site as reserved', ru: 'На сайте отмечено как зарезервированное' },
  'evidence.removed': { en: 'Its page is closed or gone', ru: 'Страница объявления закрыта или удалена' },
  'evidence.user': { en: 'You rejected this listing', ru: 'Вы отклонили это объявление' },
  'evidence.blocked': { en: 'You blocked this seller', ru: 'Вы заблокировали этого продавца' },

  'grounds.user': { en: 'You marked this listing as genuine', ru: 'Вы отметили, что это оригинал' },
  'grounds.trusted': { en: 'You trust this seller', ru: 'Вы доверяете этому продавцу' },
  'grounds.review': { en: 'The LLM review confirmed it: “{words}”', ru: 'Подтверждено проверкой LLM: «{words}»' },
  'grounds.field': { en: 'Marked on the site as genuine', ru: 'На сайте отмечено как оригинал' },
  'grounds.field_and_number': {
    en: 'Marked on the site as genuine, under the part number “{words}”',
    ru: 'На сайте отмечено как оригинал с артикулом «{words}»',
  },
  'grounds.genuine': {
    en: 'The seller calls it genuine: “{words}”',
    ru: 'Продавец называет деталь оригинальной: «{words}»',
  },
  'grounds.maker': { en: 'The seller names the maker: “{words}”', ru: 'Продавец указывает производителя: «{words}»' },
  'grounds.assurance': {
    en: 'The shop calls all its goods genuine: “{words}”',
    ru: 'Магазин называет оригинальным весь свой товар: «{words}»',
  },
  'grounds.like_confirmed': {
    en: '{claim}. At {price, number} ₽ it is priced like the confirmed offers, which start at {from, number} ₽',
    ru: '{claim}. Цена {price, number} ₽ на уровне подтверждённых предложений: они стоят от {from, number} ₽',
  },
  'grounds.above_others': {
    en: '{claim}. At {price, number} ₽ it is far dearer than the equivalents and used parts, most of which cost up to {upTo, number} ₽',
    ru: '{claim}. Цена {price, number} ₽ намного выше, чем у аналогов и деталей б/у: большинство из них стоит до {upTo, number} ₽',
  },
  'grounds.above_cost': {
    en: '{claim}. At {price, number} ₽ it is no cheaper than your cost of {cost, number} ₽',
    ru: '{claim}. Цена {price, number} ₽ не ниже вашей закупочной {cost, number} ₽',
  },

  'doubt.silent': {
    en: 'Nothing says that it is genuine, or who made it',
    ru: 'Не сказано ни что это оригинал, ни кто производитель',
  },
  'doubt.unsupported': {
    en: '{claim}. That is only a hint, and no other price bears it out',
    ru: '{claim}. Это лишь косвенный признак, а подтверждённых предложений по такой цене нет',
  },
  'doubt.campaign': {
    en: '{claim}. But {accounts, number} accounts post this same advert, and no other seller bears it out',
    ru: '{claim}. Но это же объявление размещено с нескольких аккаунтов ({accounts, number}), а другие продавцы его не подтверждают',
  },
  'doubt.lone_price': {
    en: '{price, number} ₽ may be bait: no other seller asks about as much',
    ru: '{price, number} ₽ может быть приманкой: похожей цены больше ни у кого нет',
  },
  'doubt.no_number': { en: 'It does not name the part number', ru: 'Артикул в объявлении не указан' },
  'doubt.listed': {
    en: 'The part number is only one in a list: “{words}”',
    ru: 'Артикул указан только в списке номеров: «{words}»',
  },
  'doubt.replacement': {
    en: 'Sold as the replacement of this part number: “{words}”',
    ru: 'Продаётся как замена этого артикула: «{words}»',
  },
  'doubt.several_numbers': {
    en: 'The price may be that of another part number: “{words}”',
    ru: 'Цена может относиться к другому артикулу: «{words}»',
  },
  'doubt.maker': {
    en: 'The maker may not be the owner of the part number: “{words}”',
    ru: 'Артикул может принадлежать другому производителю: «{words}»',
  },
  'doubt.catch_all': {
    en: 'The advert offers many parts at one price: “{words}”',
    ru: 'В объявлении разные запчасти под одной ценой: «{words}»',
  },
  'doubt.kit': {
    en: 'It may be a kit that contains the part: “{words}”',
    ru: 'Возможно, это комплект с этой деталью: «{words}»',
  },
  'doubt.component': {
    en: 'It may be only a piece of the part: “{words}”',
    ru: 'Возможно, это только часть детали: «{words}»',
  },
  'doubt.copy': { en: 'It is described as copies are: “{words}”', ru: 'Так обычно описывают копии: «{words}»' },
  'doubt.worn': {
    en: 'It is described as used parts are: “{words}”',
    ru: 'Так обычно описывают детали б/у: «{words}»',
  },
} as const satisfies Catalog;
