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
    en: 'must be a whole number from {min, number, ::group-off} to {max, number, ::group-off}',
    ru: 'нужно целое число от {min, number} до {max, number}',
  },
  'settings.must.number': {
    en: 'must be a number from {min, number, ::group-off} to {max, number, ::group-off}',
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
    en: 'must be 24 to 64 bytes in base64, with or without whsec_ before it',
    ru: 'нужно от 24 до 64 байт в base64, можно с whsec_ в начале',
  },
  'settings.must.emails': {
    en: 'must be e-mail addresses, separated by commas',
    ru: 'нужны адреса почты через запятую',
  },
  'settings.must.mail_host': {
    en: 'must be a server’s name, such as smtp.yandex.ru',
    ru: 'нужно имя сервера, например smtp.yandex.ru',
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
  'settings.locked': {
    en: '{a} is set on the server by {b}, so it cannot be changed here',
    ru: 'настройка {a} задана на сервере переменной {b}, поэтому здесь её изменить нельзя',
  },
  'settings.secret_again': {
    en: '{a} has changed, so enter {b} again: a saved secret is not sent to a new address',
    ru: 'поле {a} изменилось, поэтому введите {b} заново: сохранённый секрет на новый адрес не отправляется',
  },
  'settings.nameless_seller': {
    en: 'This seller has neither an id nor a name, so they cannot be marked as your shop.',
    ru: 'У этого продавца нет ни номера, ни названия, поэтому отметить его как ваш магазин нельзя.',
  },
  'settings.quoted': { en: '“{label}”', ru: '«{label}»' },
  'settings.lead': {
    en: 'What you save here holds for all of Zamer, with no restart. A setting that is given on the server wins, and is shown as locked.',
    ru: 'Сохранённое здесь действует для всего Zamer, перезапуск не нужен. Если настройка задана на сервере, действует она, а поле заблокировано.',
  },
  'settings.index': { en: 'Groups of settings', ru: 'Группы настроек' },
  'settings.save': { en: 'Save', ru: 'Сохранить' },
  'settings.saved': {
    en: 'Saved. It holds everywhere within a few seconds.',
    ru: 'Сохранено. Через несколько секунд настройки действуют везде.',
  },
  'settings.saved_for_runs': {
    en: 'Saved. Runs that start from now on use it; those already started keep their own rules.',
    ru: 'Сохранено. Новые замеры пойдут с этими настройками, у уже начатых правила не меняются.',
  },
  'settings.unchanged': { en: 'Nothing was changed.', ru: 'Вы ничего не изменили.' },
  'settings.not_saved': { en: 'Nothing was saved.', ru: 'Настройки не сохранены.' },
  'settings.not_used': { en: 'What is saved here is not in use.', ru: 'Сохранённое здесь сейчас не действует.' },
  'settings.locked_by': {
    en: 'Locked: {variable} is set on the server.',
    ru: 'Заблокировано: на сервере задана переменная {variable}.',
  },
  'settings.secret_kept': { en: 'Set, and not shown', ru: 'Задано и скрыто' },
  'settings.secret_none': { en: 'Not set', ru: 'Не задано' },
  'settings.forget': { en: 'Remove it', ru: 'Удалить' },
  'settings.make.API_TOKEN': { en: 'Make a new token', ru: 'Создать новый токен' },
  'settings.make.WEBHOOK_SECRET': { en: 'Make a new secret', ru: 'Создать новый секрет' },
  'settings.replace_secret': {
    en: 'Replace it? Whatever uses the old one stops working.',
    ru: 'Заменить? Всё, что пользуется прежним значением, перестанет работать.',
  },
  'settings.shown_once': {
    en: 'It is saved and in use. Copy it now: it will not be shown again.',
    ru: 'Значение сохранено и уже действует. Скопируйте его сейчас: больше оно показано не будет.',
  },
  'settings.server_only': {
    en: 'Files, programs, the addresses of the site and the database, and access to this dashboard are set only on the server.',
    ru: 'Файлы, программы, адреса сайта и базы данных, а также доступ к этой панели настраиваются только на сервере.',
  },
  'settings.vocabulary_example': {
    en: '[words]\nfor parts\n\n[brands]\nFebest\n\n[sellers]\nBest Breakers',
    ru: '[слова]\nна запчасти\n\n[бренды]\nFebest\n\n[продавцы]\nРазборка на Южной',
  },
} as const satisfies Catalog;
