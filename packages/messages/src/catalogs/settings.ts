import type { Catalog } from '../language.ts';

export const settings = {
  'settings.bad_environment': {
    en: 'Bad setting: {problems}. Correct it in the environment or in .env.',
    ru: 'Ошибка в настройках: {problems}. Исправьте это в переменных окружения или в файле .env.',
  },
  'settings.both': { en: '{first}; {second}', ru: '{first}; {second}' },
  'settings.bad_value': { en: '{name} {rule}, not "{value}"', ru: '{name}: {rule}, а указано «{value}»' },
  'settings.bad_secret': { en: '{name} {rule}', ru: '{name}: {rule}' },
  'settings.must.whole': {
    en: 'must be a whole number from {min} to {max}',
    ru: 'нужно целое число от {min, number} до {max, number}',
  },
  'settings.must.number': {
    en: 'must be a number from {min} to {max}',
    ru: 'нужно число от {min, number} до {max, number}',
  },
  'settings.must.flag': { en: 'must be true or false', ru: 'нужно true или false' },
  'settings.must.choice': { en: 'must be one of {values}', ru: 'нужно одно из значений {values}' },
  'settings.must.text': { en: 'has a value that cannot be used', ru: 'такое значение не подходит' },
  'settings.must.address': { en: 'must be an address such as {example}', ru: 'нужен адрес вида {example}' },
  'settings.must.path': {
    en: 'must be a path such as /all/zapchasti_i_aksessuary',
    ru: 'нужен путь вида /all/zapchasti_i_aksessuary',
  },
  'settings.must.events': {
    en: 'must be all, none, or some of {types}',
    ru: 'нужно all, none или несколько из {types}',
  },
  'settings.must.bot_token': {
    en: 'must be the token that @BotFather gave, such as 123456:ABC-DEF',
    ru: 'нужен токен от @BotFather вида 123456:ABC-DEF',
  },
  'settings.must.chats': {
    en: 'must be chat ids or @channel names, separated by commas',
    ru: 'нужны номера чатов или @имена каналов через запятую',
  },
  'settings.must.base64': {
    en: 'must be base64, with or without whsec_ before it',
    ru: 'нужна строка в base64, можно с whsec_ в начале',
  },
  'settings.must.emails': {
    en: 'must be e-mail addresses, separated by commas',
    ru: 'нужны адреса почты через запятую',
  },
  'settings.must.email': { en: 'must be an e-mail address', ru: 'нужен адрес почты' },
  'settings.must.token': {
    en: 'must be Latin letters, digits and punctuation, without spaces',
    ru: 'нужны латинские буквы, цифры и знаки без пробелов',
  },
  'settings.together': { en: '{a} and {b} must be set together', ru: '{a} и {b} задаются только вместе' },
  'settings.services_together': {
    en: '{a} and {b} must be set together, or both left out for private services',
    ru: '{a} и {b} задаются только вместе, а без них Zamer запускает собственные службы',
  },
  'settings.needs_two': { en: '{a} needs {b} and {c}', ru: 'чтобы включить {a}, заполните {b} и {c}' },
  'settings.loopback_only': {
    en: '{a} must be a loopback address while ZAMER_LOOPBACK_ONLY is set',
    ru: '{a}: пока задан ZAMER_LOOPBACK_ONLY, нужен адрес на этом же компьютере',
  },
  'settings.ignored': {
    en: 'A setting saved in the dashboard is not used: {problem}. Correct it on the Settings page.',
    ru: 'Сохранённая настройка не действует: {problem}. Исправьте её на странице «Настройки».',
  },
} as const satisfies Catalog;
