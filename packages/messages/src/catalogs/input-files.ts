import type { Catalog } from '../language.ts';

export const inputFiles = {
  'env.misspelt': {
    en: 'Warning: {name} is not a setting, and has no effect. Did you mean {known}?',
    ru: 'Предупреждение: настройки {name} нет, она ни на что не влияет. Возможно, имелась в виду {known}?',
  },
  'env.unknown': {
    en: 'Warning: {name} in .env is not a setting of Zamer, and has no effect. docs/settings.md lists them.',
    ru: 'Предупреждение: {name} в .env — не настройка Zamer, она ни на что не влияет. Все настройки перечислены в docs/settings.md.',
  },
  'env.otherProxy': {
    en: 'Warning: {name} in .env has no effect, and requests do not go through it. Put the proxy in a file, and set PROXY_FILE.',
    ru: 'Предупреждение: {name} в .env ни на что не влияет, запросы через этот прокси не идут. Запишите прокси в файл и задайте PROXY_FILE.',
  },
  'env.unreadLine': {
    en: 'Warning: line {line} of .env does not set {name}. Write it as {name}=value in Latin letters, and close any quote above it.',
    ru: 'Предупреждение: строка {line} файла .env не задаёт {name}. Запишите её латиницей как {name}=значение и закройте кавычки выше, если они открыты.',
  },
  'env.cutAtHash': {
    en: 'Warning: the value of {name} on line {line} of .env ends at its #. Put the value in quotes if the rest belongs to it.',
    ru: 'Предупреждение: значение {name} в строке {line} файла .env обрывается на знаке #. Если остаток тоже нужен, возьмите значение в кавычки.',
  },
  'env.repeated': {
    en: 'Warning: .env sets {name} more than once. Only line {line} counts.',
    ru: 'Предупреждение: {name} задана в .env несколько раз. Действует только строка {line}.',
  },
  'env.wrongName': {
    en: 'Warning: {file} is not read. Rename it to .env.',
    ru: 'Предупреждение: файл {file} не читается. Переименуйте его в .env.',
  },
  'env.needs': {
    en: 'Warning: {name} in .env has no effect without {other}.',
    ru: 'Предупреждение: {name} в .env ни на что не влияет без {other}.',
  },
  'env.overruled': {
    en: 'Warning: {name} in .env has no effect, because of {other}.',
    ru: 'Предупреждение: {name} в .env ни на что не влияет из-за {other}.',
  },
  'proxyList.line': { en: '{name}, line {line}: {reason}', ru: '{name}, строка {line}: {reason}' },
  'proxyList.moreLines': { en: '{name}: {n} more bad lines', ru: '{name}: ещё строк с ошибками: {n}' },
  'proxyList.none': {
    en: '{name} holds no proxy. Write one a line, such as host:port or user:password@host:port.',
    ru: '{name}: нет ни одного прокси. Запишите по одному в строке, например host:port или user:password@host:port.',
  },
  'proxyList.tooLong': {
    en: 'The line is longer than {most} characters. Put one proxy on a line.',
    ru: 'Строка длиннее {most} знаков. Запишите по одному прокси в строке.',
  },
  'proxyList.trailing': {
    en: 'Only slots=N may follow the address. Put one proxy on a line, and write a space in a password as %20 in a URL.',
    ru: 'После адреса может стоять только slots=N. Запишите по одному прокси в строке, а пробел в пароле — как %20 в URL.',
  },
  'proxyList.slots': {
    en: 'slots must be a whole number from 1 to {most}.',
    ru: 'slots должно быть целым числом от 1 до {most}.',
  },
  'proxyList.scheme': {
    en: 'The scheme is not supported. Use http, https or socks5.',
    ru: 'Этот протокол не поддерживается. Используйте http, https или socks5.',
  },
  'proxyList.several': {
    en: 'The line holds several addresses. Put one proxy on a line.',
    ru: 'В строке несколько адресов. Запишите по одному прокси в строке.',
  },
  'proxyList.form': {
    en: 'Expected host:port, host:port:user:pass, user:pass@host:port or a URL with a port.',
    ru: 'Ожидается host:port, host:port:user:pass, user:pass@host:port или URL с портом.',
  },
  'proxyList.host': {
    en: 'The host is neither a name nor an IP address.',
    ru: 'Хост не похож ни на имя, ни на IP-адрес.',
  },
  'proxyList.port': { en: 'The port must be from 1 to 65535.', ru: 'Порт должен быть от 1 до 65535.' },
  'proxyList.noUser': { en: 'There is a password but no user name.', ru: 'Пароль есть, а имени пользователя нет.' },
  'proxyList.colon': {
    en: 'Put a colon between the user name and the password.',
    ru: 'Поставьте двоеточие между именем пользователя и паролем.',
  },
  'proxyList.control': {
    en: 'The user name or password holds a control character.',
    ru: 'В имени пользователя или пароле есть управляющий символ.',
  },
  'proxyList.link': {
    en: 'The proxy is used, but the link after it is not called, on this line or any other: Zamer never changes an IP address by itself.',
    ru: 'Прокси используется, но ссылка после него не вызывается ни в этой строке, ни в других: Zamer сам не меняет IP-адрес.',
  },
  'proxyList.columns': {
    en: 'The proxy is used, and the further columns are ignored, on this line and any other.',
    ru: 'Прокси используется, а остальные столбцы пропущены и в этой строке, и в других.',
  },
  'proxyList.padding': {
    en: "Every line ends in ; or a comma, which is taken for a spreadsheet's empty columns. If passwords end so, put each line in double quotes.",
    ru: 'Все строки кончаются на «;» или запятую, и это принято за пустые столбцы таблицы. Если так кончаются пароли, возьмите каждую строку в двойные кавычки.',
  },
} as const satisfies Catalog;
