import type { Catalog } from '../language.ts';

export const api = {
  'api.off': {
    en: 'The API is off. Set API_TOKEN, or make a token on the Settings page.',
    ru: 'API выключен. Задайте API_TOKEN или создайте токен на странице настроек.',
  },
  'api.unauthorized': {
    en: 'The token is missing or wrong. Send the header "Authorization: Bearer" with the value of API_TOKEN.',
    ru: 'Токен не передан или неверен. Передайте заголовок «Authorization: Bearer» со значением API_TOKEN.',
  },
  'api.noPath': {
    en: 'The API has no such address. /api/v1/openapi.json lists them.',
    ru: 'Такого адреса в API нет. Все адреса перечислены в /api/v1/openapi.json.',
  },
  'api.method': { en: 'This address takes only {methods}.', ru: 'Этот адрес принимает только {methods}.' },
  'api.invalid': { en: 'The request is not valid. {problems}.', ru: 'Запрос составлен неверно. {problems}.' },
  'api.unreadable': {
    en: 'The address or the JSON could not be read. Check its syntax, and send it in UTF-8.',
    ru: 'Не удалось разобрать адрес или JSON. Проверьте синтаксис и отправьте его в UTF-8.',
  },
  'api.mediaType': {
    en: 'Send JSON in UTF-8, with the header "Content-Type: application/json".',
    ru: 'Отправьте JSON в UTF-8 с заголовком «Content-Type: application/json».',
  },
  'api.noFile': {
    en: 'The form has no file. Send the list in a field named "list".',
    ru: 'В форме нет файла. Передайте список в поле «list».',
  },
  'api.tooLarge': {
    en: 'The JSON is larger than {most} MB. Upload the list as a file.',
    ru: 'JSON больше {most} МБ. Загрузите список файлом.',
  },
  'api.rateLimited': {
    en: 'The limit for such requests is {limit, number} a minute. Wait for as many seconds as Retry-After says.',
    ru: 'Предел для таких запросов — {limit, number} в минуту. Подождите столько секунд, сколько указано в Retry-After.',
  },
  'api.internal': {
    en: "This is a fault in Zamer. The dashboard's log has the details.",
    ru: 'Это ошибка Zamer. Подробности есть в журнале панели.',
  },
  'runs.key_reused': {
    en: 'This idempotency key started run {run} with another request. Use a new key for each new run.',
    ru: 'С этим ключом идемпотентности другой запрос уже начал замер {run}. Для каждого нового замера нужен новый ключ.',
  },
} as const satisfies Catalog;
