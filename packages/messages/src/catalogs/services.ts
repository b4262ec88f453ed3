import type { Catalog } from '../language.ts';

export const services = {
  'postgres.down': {
    en: 'PostgreSQL is not answering ({cause}). Check that it is running: saved results are safe, and work resumes with it.',
    ru: 'PostgreSQL не отвечает ({cause}). Проверьте, запущен ли он: сохранённые результаты целы, и работа продолжится вместе с ним.',
  },
  'postgres.busy': {
    en: 'PostgreSQL is running, but is busy ({cause}). Try again in a moment.',
    ru: 'PostgreSQL работает, но занят ({cause}). Повторите чуть позже.',
  },
  'postgres.full': {
    en: 'The disk of PostgreSQL is full ({cause}). Free some space: saved results are safe, and work resumes by itself.',
    ru: 'На диске PostgreSQL нет места ({cause}). Освободите его: сохранённые результаты целы, и работа продолжится сама.',
  },
  'postgres.refused': {
    en: 'PostgreSQL refuses the connection ({cause}). Check the database, the user and the password.',
    ru: 'PostgreSQL отклоняет подключение ({cause}). Проверьте базу, пользователя и пароль.',
  },
  'postgres.blocked': {
    en: 'Waiting for a lock that process {pid} of PostgreSQL holds. A migration or an open transaction may be the cause.',
    ru: 'Ожидание блокировки, которую держит процесс PostgreSQL {pid}. Причиной может быть миграция или незакрытая транзакция.',
  },
  'postgres.start_cut_short': {
    en: 'Starting was cut short: {cause}.',
    ru: 'Запуск прерван: {cause}.',
  },
  'postgres.unusable': {
    en: 'Cannot use PostgreSQL at {place}: {cause}. {advice}',
    ru: 'Не удаётся работать с PostgreSQL по адресу {place}: {cause}. {advice}',
  },
  'postgres.advice.down': {
    en: 'Start it, or correct DATABASE_URL.',
    ru: 'Запустите его или исправьте DATABASE_URL.',
  },
  'postgres.advice.refused': {
    en: 'Correct DATABASE_URL, or create that database and user.',
    ru: 'Исправьте DATABASE_URL или создайте такую базу и пользователя.',
  },
  'postgres.advice.busy': {
    en: 'It is running, but is busy. Try again, or raise its max_connections.',
    ru: 'Он работает, но занят. Повторите попытку или увеличьте max_connections.',
  },
  'postgres.advice.full': {
    en: 'Its disk is full. Free some space.',
    ru: 'На его диске нет места. Освободите его.',
  },
  'postgres.advice.untrusted': {
    en: 'Its certificate is not trusted. Use the host name that the certificate gives, and for a private CA add sslrootcert=/path/to/ca.pem to DATABASE_URL.',
    ru: 'Его сертификат не прошёл проверку. Укажите имя хоста из сертификата, а для собственного центра сертификации добавьте в DATABASE_URL sslrootcert=/путь/к/ca.pem.',
  },
  'postgres.advice.private': {
    en: 'It is the private one: see services/postgres.log in the data folder (ZAMER_DATA_DIR).',
    ru: 'Это встроенный сервер: см. services/postgres.log в папке данных (ZAMER_DATA_DIR).',
  },
  'redis.error': {
    en: 'Trouble with the queues in Redis: {cause}. Nothing is lost, and work goes on as soon as it can.',
    ru: 'Сбой очередей в Redis: {cause}. Ничего не потеряно, работа продолжится при первой возможности.',
  },
  'redis.unusable': {
    en: 'Cannot use Redis at {place}: {cause}. {advice}',
    ru: 'Не удаётся работать с Redis по адресу {place}: {cause}. {advice}',
  },
  'redis.advice.down': {
    en: 'Start it, or correct REDIS_URL.',
    ru: 'Запустите его или исправьте REDIS_URL.',
  },
  'redis.advice.refused': {
    en: 'Correct the user and the password in REDIS_URL.',
    ru: 'Исправьте пользователя и пароль в REDIS_URL.',
  },
  'redis.advice.untrusted': {
    en: 'Its certificate is not trusted. Use the host name that the certificate gives, and for a private CA set NODE_EXTRA_CA_CERTS=/path/to/ca.pem in the environment (not in .env).',
    ru: 'Его сертификат не прошёл проверку. Укажите имя хоста из сертификата, а для собственного центра сертификации задайте NODE_EXTRA_CA_CERTS=/путь/к/ca.pem в окружении (не в .env).',
  },
  'redis.advice.private': {
    en: 'It is the private one: see services/redis.log in the data folder (ZAMER_DATA_DIR).',
    ru: 'Это встроенный сервер: см. services/redis.log в папке данных (ZAMER_DATA_DIR).',
  },
} as const satisfies Catalog;
