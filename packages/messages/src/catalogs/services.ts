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
  'services.no_flock': {
    en: 'The private services need the flock program. Install util-linux.',
    ru: 'Встроенным серверам нужна программа flock. Установите util-linux.',
  },
  'services.locked': {
    en: 'Another zamer command has held {path} for minutes. Resume or end it, then try again.',
    ru: 'Другая команда zamer уже несколько минут удерживает {path}. Возобновите или завершите её и повторите попытку.',
  },
  'services.no_password': {
    en: 'The private database’s password, {path}, is missing. Restore it from a backup, or set ZAMER_DATA_DIR to a new folder.',
    ru: 'Нет файла с паролем встроенной базы: {path}. Восстановите его из резервной копии или укажите в ZAMER_DATA_DIR новую папку.',
  },
  'services.other_postgres': {
    en: 'The database in {path} was made by PostgreSQL {made}, but this machine has {found}. Install PostgreSQL {made} beside it, or set ZAMER_DATA_DIR to a new folder.',
    ru: 'База в {path} создана PostgreSQL {made}, а на этой машине установлен {found}. Установите рядом PostgreSQL {made} или укажите в ZAMER_DATA_DIR новую папку.',
  },
  'services.no_postgres': {
    en: 'PostgreSQL {oldest} or later is not installed. Install it (apt install postgresql, or brew install postgresql@17), or set DATABASE_URL and REDIS_URL to servers of your own.',
    ru: 'Не установлен PostgreSQL {oldest} или новее. Установите его (apt install postgresql или brew install postgresql@17) либо укажите свои серверы в DATABASE_URL и REDIS_URL.',
  },
  'services.no_postgres_version': {
    en: 'PostgreSQL {major} is not installed. Install it (apt install postgresql, or brew install postgresql@{major}), or set DATABASE_URL and REDIS_URL to servers of your own.',
    ru: 'Не установлен PostgreSQL {major}. Установите его (apt install postgresql или brew install postgresql@{major}) либо укажите свои серверы в DATABASE_URL и REDIS_URL.',
  },
  'services.no_redis': {
    en: 'Redis is not installed. Install it (apt install redis-server, or brew install redis), or set DATABASE_URL and REDIS_URL to servers of your own.',
    ru: 'Не установлен Redis. Установите его (apt install redis-server или brew install redis) либо укажите свои серверы в DATABASE_URL и REDIS_URL.',
  },
  'services.windows': {
    en: 'Private services do not run on Windows. Use WSL2 or Docker Compose.',
    ru: 'Встроенные серверы не работают в Windows. Используйте WSL2 или Docker Compose.',
  },
  'services.did_not_start': {
    en: 'The private {name} did not start: {cause}. See {log}, or set ZAMER_DATA_DIR to another folder.',
    ru: 'Встроенный {name} не запустился: {cause}. См. {log} или укажите в ZAMER_DATA_DIR другую папку.',
  },
  'services.not_set_up': {
    en: 'The private {name} could not be set up: {cause}. See {log}, or set ZAMER_DATA_DIR to another folder.',
    ru: 'Не удалось подготовить встроенный {name}: {cause}. См. {log} или укажите в ZAMER_DATA_DIR другую папку.',
  },
  'services.empty_log': {
    en: 'its log is empty',
    ru: 'его журнал пуст',
  },
  'services.hung': {
    en: 'The private {name} (process {pid}) does not answer. See {log}. If it stays so, `kill -9 {pid}` ends it: Zamer starts it again, and saved results are safe.',
    ru: 'Встроенный {name} (процесс {pid}) не отвечает. См. {log}. Если это не проходит, завершите его командой `kill -9 {pid}`: Zamer запустит его снова, сохранённые результаты целы.',
  },
  'services.disk_full': {
    en: 'The disk that holds {folder} is full. Free some space: saved results are safe, and the work can then go on.',
    ru: 'На диске с папкой {folder} нет места. Освободите его: сохранённые результаты целы, и работу можно будет продолжить.',
  },
  'services.deleted': {
    en: 'The data folder {folder} was deleted or moved while Zamer was using it. Put it back, or `zamer restore` a backup; otherwise the next command starts with an empty database.',
    ru: 'Папка данных {folder} удалена или перемещена во время работы Zamer. Верните её или восстановите резервную копию командой `zamer restore`, иначе следующая команда начнёт с пустой базы.',
  },
  'watch.stopped': {
    en: '{why}. Nothing is lost: repeat the command to resume.',
    ru: '{why}. Ничего не потеряно: повторите команду, чтобы продолжить.',
  },
  'watch.cancelled': {
    en: 'Run {run} was cancelled. `zamer report` gives what it has.',
    ru: 'Замер {run} отменён. `zamer report` покажет то, что успели собрать.',
  },
  'watch.held': {
    en: 'Stopped: {hold}',
    ru: 'Остановлено: {hold}',
  },
  'watch.unreachable': {
    en: 'Stopped: {hold}. Check the network and AVITO_BASE_URL',
    ru: 'Остановлено: {hold}. Проверьте сеть и AVITO_BASE_URL',
  },
  'watch.waiting': {
    en: 'Waiting for PostgreSQL to answer.',
    ru: 'Ожидание ответа PostgreSQL.',
  },
  'watch.stalled': {
    en: 'No progress for {time} (GIVE_UP_AFTER_MINUTES)',
    ru: 'Работа не движется уже {time} (GIVE_UP_AFTER_MINUTES)',
  },
  'watch.stalled_by': {
    en: 'No progress for {time} (GIVE_UP_AFTER_MINUTES): {obstacle}',
    ru: 'Работа не движется уже {time} (GIVE_UP_AFTER_MINUTES): {obstacle}',
  },
  'watch.interrupted': {
    en: 'Interrupted',
    ru: 'Прервано',
  },
  'doctor.well': {
    en: 'All is well.',
    ru: 'Всё в порядке.',
  },
  'doctor.unwell': {
    en: 'Something is off; see the lines marked FAIL.',
    ru: 'Что-то не так: см. строки с пометкой FAIL.',
  },
  'doctor.postgres.own': {
    en: 'your own, with the schema up to date',
    ru: 'ваш собственный, схема актуальна',
  },
  'doctor.postgres.private': {
    en: 'private, with the schema up to date',
    ru: 'встроенный, схема актуальна',
  },
  'doctor.redis.own': {
    en: 'your own',
    ru: 'ваш собственный',
  },
  'doctor.redis.private': {
    en: 'private',
    ru: 'встроенный',
  },
  'doctor.redis.evicts': {
    en: 'it drops keys when memory runs short (maxmemory-policy {policy}), which breaks jobs and their locks; set maxmemory-policy to noeviction',
    ru: 'при нехватке памяти он удаляет ключи (maxmemory-policy {policy}), а это ломает задания и их блокировки; задайте maxmemory-policy noeviction',
  },
  'doctor.redis.old': {
    en: 'version {version} is too old; install {oldest} or later',
    ru: 'версия {version} слишком старая; установите {oldest} или новее',
  },
  'doctor.redis.replica': {
    en: 'it is a replica, which takes no jobs; point REDIS_URL at the primary',
    ru: 'это реплика, она не принимает задания; укажите в REDIS_URL основной сервер',
  },
  'doctor.redis.cannot_save': {
    en: 'it cannot write to its disk, and so takes no jobs; free some space there',
    ru: 'он не может писать на диск и потому не принимает задания; освободите там место',
  },
  'doctor.pool.direct': {
    en: 'none; the direct connection is used',
    ru: 'нет; используется прямое подключение',
  },
  'doctor.pool.counts': {
    en: '{live, number} of {total, number} live, {unchecked, number} unchecked, {quarantined, number} quarantined, {disabled, number} disabled',
    ru: 'работают: {live, number} из {total, number}, не проверены: {unchecked, number}, в карантине: {quarantined, number}, отключены: {disabled, number}',
  },
  'doctor.pool.problem': {
    en: '{counts} ({problem})',
    ru: '{counts} ({problem})',
  },
  'doctor.pool.dead': {
    en: '{state}; {advice}',
    ru: '{state}; {advice}',
  },
  'doctor.sandboxed': {
    en: 'Chromium runs in its own sandbox',
    ru: 'Chromium работает в собственной песочнице',
  },
  'doctor.page': {
    en: '{result}, exit {exit}',
    ru: '{result}, {exit, select, direct {напрямую} other {через {exit}}}',
  },
  'doctor.page_off': {
    en: '{result}, exit {exit}; {advice}',
    ru: '{result}, {exit, select, direct {напрямую} other {через {exit}}}; {advice}',
  },
  'doctor.not_tried': {
    en: 'not tried: {why}',
    ru: 'не проверялось: {why}',
  },
  'doctor.advice.network': {
    en: 'check the network, the proxies and AVITO_BASE_URL',
    ru: 'проверьте сеть, прокси и AVITO_BASE_URL',
  },
  'doctor.advice.empty': {
    en: 'try again with a part number that has offers (`zamer doctor NUMBER`)',
    ru: 'повторите с артикулом, по которому есть предложения (`zamer doctor АРТИКУЛ`)',
  },
  'doctor.advice.captcha': {
    en: 'answer the captcha in the dashboard, or with `zamer challenges open`',
    ru: 'пройдите капчу в панели или командой `zamer challenges open`',
  },
  'doctor.advice.proxies': {
    en: 'see `zamer proxies list`',
    ru: 'см. `zamer proxies list`',
  },
  'doctor.advice.see_page': {
    en: 'open the saved page to see what the site sent',
    ru: 'откройте сохранённую страницу и посмотрите, что прислал сайт',
  },
  'doctor.field': {
    en: '{read, number} of {of, number}',
    ru: '{read, number} из {of, number}',
  },
  'doctor.field_missing': {
    en: '{read, number} of {of, number}  MISSING',
    ru: '{read, number} из {of, number}  НЕ НАЙДЕНО',
  },
  'doctor.saved': {
    en: 'saved as {path}',
    ru: 'сохранено в {path}',
  },
  'services.dashboard_open': {
    en: 'DASHBOARD_HOST={host} would open the dashboard to other machines. Set DASHBOARD_PASSWORD, or leave DASHBOARD_HOST unset.',
    ru: 'С DASHBOARD_HOST={host} панель откроется другим машинам. Задайте DASHBOARD_PASSWORD или уберите DASHBOARD_HOST.',
  },

  'worker.needs_services': {
    en: 'A worker app needs DATABASE_URL and REDIS_URL in its environment, and reads no .env. For the private services or a .env, start `zamer worker {role}`.',
    ru: 'Приложению-обработчику нужны DATABASE_URL и REDIS_URL в переменных окружения; файл .env оно не читает. Для встроенных служб или .env выполните `zamer worker {role}`.',
  },
} as const satisfies Catalog;
