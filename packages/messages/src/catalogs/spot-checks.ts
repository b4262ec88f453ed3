import type { Catalog } from '../language.ts';

export const spotChecks = {
  'check.title': { en: 'Spot check', ru: 'Выборочная проверка' },
  'check.lead': {
    en: 'Adverts that set market prices, drawn at random and shown without Zamer’s verdict. Is this the very part, new and genuine? Each answer is also a correction.',
    ru: 'Случайные объявления из тех, что задают рыночную цену, без оценки Замера. Это та самая деталь, новая и оригинальная? Каждый ответ сразу учитывается в ценах.',
  },
  'check.unmeasured': {
    en: 'How far can you trust the market prices? Check some of the adverts that set them. Thirty give a first idea.',
    ru: 'Насколько можно верить рыночным ценам? Проверьте часть объявлений, которые их задают. Для первой оценки хватит тридцати.',
  },
  'check.result': {
    en: 'Genuine: {genuine, number} of the {checked, number} that you checked. Of all the adverts that set market prices, between {low, number}% and {high, number}% are genuine, with 95% confidence.',
    ru: 'Оригинал: {genuine, number} из {checked, number} проверенных. Среди всех объявлений, задающих рыночную цену, оригиналов от {low, number}% до {high, number}% (с вероятностью 95%).',
  },
  'check.start': { en: 'Check random adverts', ru: 'Проверить случайные объявления' },
  'check.skip': { en: 'Cannot tell', ru: 'Не могу сказать' },
  'check.none': { en: 'No advert is left to check', ru: 'Проверять больше нечего' },
  'check.back': { en: 'Back to the doubtful listings', ru: 'Вернуться к сомнительным объявлениям' },
} as const satisfies Catalog;
