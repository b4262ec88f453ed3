import type { Catalog } from '../language.ts';

const notices = {
  'alerts.finished': { en: 'Run {id} has finished: {name}', ru: 'Замер {id} завершён: {name}' },
  'alerts.finished.total': { en: 'Part numbers: {n, number}', ru: 'Артикулов: {n, number}' },
  'alerts.finished.priced': { en: 'Priced: {n, number}', ru: 'Цена есть: {n, number}' },
  'alerts.finished.too_few': { en: 'Too few offers: {n, number}', ru: 'Мало предложений: {n, number}' },
  'alerts.finished.all_filtered': { en: 'All filtered out: {n, number}', ru: 'Всё отсеяно: {n, number}' },
  'alerts.finished.no_results': { en: 'No results: {n, number}', ru: 'Ничего не найдено: {n, number}' },
  'alerts.finished.failed': { en: 'Failed: {n, number}', ru: 'Не удалось замерить: {n, number}' },
  'alerts.finished.pending': { en: 'Pending: {n, number}', ru: 'Ещё не готово: {n, number}' },
  'alerts.finished.incomplete': {
    en: 'Searches not read to their end: {n, number}',
    ru: 'Поиск прочитан не до конца: {n, number}',
  },
  'alerts.finished.failedCards': {
    en: 'Cards that could not be read: {n, number}',
    ru: 'Не удалось прочитать карточек: {n, number}',
  },
  'alerts.prices': {
    en: 'Prices have changed for {n, plural, one {# part number} other {# part numbers}}',
    ru: 'Цены изменились у {n, plural, one {# артикула} few {# артикулов} other {# артикулов}}',
  },
  'alerts.prices.about': {
    en: 'Run {id}, {name}. The cheapest confirmed offer moved by more than {threshold, number}%, or is the first.',
    ru: 'Замер {id}, {name}. Самая низкая подтверждённая цена изменилась более чем на {threshold, number}% или появилась впервые.',
  },
  'alerts.prices.moved': {
    en: '{previousPrice, number} → {price, number} ₽ ({percent, number, ::sign-always .#}%)',
    ru: '{previousPrice, number} → {price, number} ₽ ({percent, number, ::sign-always .#}%)',
  },
  'alerts.prices.first': { en: 'first offer, {price, number} ₽', ru: 'первое предложение, {price, number} ₽' },
  'alerts.undercut': {
    en: 'You have been undercut on {n, plural, one {# part number} other {# part numbers}}',
    ru: 'Конкуренты стали дешевле вас по {n, plural, one {# артикулу} few {# артикулам} other {# артикулам}}',
  },
  'alerts.undercut.about': {
    en: "Run {id}, {name}. Another seller's confirmed offer is now cheaper than yours.",
    ru: 'Замер {id}, {name}. Подтверждённое предложение другого продавца теперь дешевле вашего.',
  },
  'alerts.undercut.row': {
    en: 'yours {ownPrice, number} ₽, theirs {marketPrice, number} ₽ ({percent, number, ::sign-always .#}%)',
    ru: 'у вас {ownPrice, number} ₽, у конкурента {marketPrice, number} ₽ ({percent, number, ::sign-always .#}%)',
  },
  'alerts.rest': {
    en: '{n, plural, one {# more part number is} other {# more part numbers are}} in the report.',
    ru: 'В отчёте ещё {n, plural, one {# артикул} few {# артикула} other {# артикулов}}.',
  },
  'alerts.person': { en: 'Zamer needs you', ru: 'Zamer ждёт вашей помощи' },
  'alerts.cause': { en: 'The cause: {cause}', ru: 'Причина: {cause}' },
  'alerts.stalled': { en: 'Work has stalled', ru: 'Работа остановилась' },
  'alerts.stalled.since': {
    en: 'Nothing has been measured since {since}, Moscow time.',
    ru: 'Ничего не замерено с {since} по московскому времени.',
  },
  'alerts.stalled.unexplained': {
    en: "The cause is not known. See `zamer status` and the workers' logs.",
    ru: 'Причина неизвестна. Посмотрите `zamer status` и журналы обработчиков.',
  },
  'alerts.resumed': { en: 'Work has resumed', ru: 'Работа возобновилась' },
  'alerts.resumed.period': {
    en: 'It stood from {since} to {until}, Moscow time.',
    ru: 'Простой длился с {since} до {until} по московскому времени.',
  },
  'alerts.trial': { en: 'A trial message from Zamer', ru: 'Пробное сообщение от Zamer' },
  'alerts.trial.about': { en: 'Alerts will arrive here.', ru: 'Уведомления будут приходить сюда.' },
  'alerts.link.report': { en: 'The report:', ru: 'Отчёт:' },
  'alerts.link.open': { en: 'Open:', ru: 'Открыть:' },
} as const;

const problems = {
  'alerts.problem.answer': { en: 'The answer was {status} "{answer}".', ru: 'Получен ответ {status} «{answer}».' },
  'alerts.problem.unreachable': {
    en: 'The service cannot be reached ({cause}). Check its address and the network.',
    ru: 'Сервис недоступен ({cause}). Проверьте его адрес и сеть.',
  },
  'alerts.problem.silent': {
    en: 'No answer came in {seconds, number} s. Check the address and the network.',
    ru: 'Ответа не было {seconds, number} с. Проверьте адрес и сеть.',
  },
  'alerts.problem.token': {
    en: 'The answer was {status} "{answer}". Check TELEGRAM_BOT_TOKEN and TELEGRAM_API_URL.',
    ru: 'Получен ответ {status} «{answer}». Проверьте TELEGRAM_BOT_TOKEN и TELEGRAM_API_URL.',
  },
  'alerts.problem.chat': {
    en: 'The answer was {status} "{answer}". Press Start in the chat with the bot, or add it to the group, and check TELEGRAM_CHAT_IDS.',
    ru: 'Получен ответ {status} «{answer}». Нажмите «Старт» в чате с ботом или добавьте его в группу и проверьте TELEGRAM_CHAT_IDS.',
  },
  'alerts.problem.right': {
    en: 'The answer was {status} "{answer}". In the settings of the group or channel, give the bot the right to send {right, select, files {files} other {messages}}.',
    ru: 'Получен ответ {status} «{answer}». В настройках группы или канала дайте боту право отправлять {right, select, files {файлы} other {сообщения}}.',
  },
  'alerts.problem.topic': {
    en: 'The answer was {status} "{answer}". The topic is closed or deleted: open it, or choose another.',
    ru: 'Получен ответ {status} «{answer}». Тема закрыта или удалена: откройте её или выберите другую.',
  },
  'alerts.problem.gone': {
    en: 'The answer was {status} "{answer}", which asks for no more. Nothing is sent until the address changes or a trial message arrives.',
    ru: 'Получен ответ {status} «{answer}»: получатель просит больше не писать. Отправка возобновится, когда изменится адрес или дойдёт пробное сообщение.',
  },
  'alerts.problem.spam': {
    en: 'The mail server said "{answer}". It may take the letters for spam, so none is sent for some hours. Check that the sender is the mailbox that signs in, then send a trial message.',
    ru: 'Почтовый сервер ответил: «{answer}». Возможно, он считает письма спамом, поэтому отправка отложена на несколько часов. Проверьте, что отправитель — тот же ящик, что и логин, и отправьте пробное сообщение.',
  },
  'alerts.problem.chatMoved': {
    en: 'The group has become a supergroup. Put its new id, {id}, in TELEGRAM_CHAT_IDS.',
    ru: 'Группа стала супергруппой. Укажите её новый идентификатор, {id}, в TELEGRAM_CHAT_IDS.',
  },
  'alerts.problem.webhook': {
    en: 'The answer was {status} "{answer}". Check WEBHOOK_URL and WEBHOOK_SECRET. Redirects are not followed.',
    ru: 'Получен ответ {status} «{answer}». Проверьте WEBHOOK_URL и WEBHOOK_SECRET. Перенаправления не выполняются.',
  },
  'alerts.problem.smtp': { en: 'The mail server said "{answer}".', ru: 'Почтовый сервер ответил: «{answer}».' },
  'alerts.problem.signIn': {
    en: 'The mail server said "{answer}". Check the login, the password and the port, in SMTP_HOST or SMTP_URL. Yandex and Mail.ru need an application password.',
    ru: 'Почтовый сервер ответил: «{answer}». Проверьте логин, пароль и порт. Для Яндекса и Mail.ru нужен пароль приложения.',
  },
  'alerts.problem.mailbox': {
    en: 'The mail server said "{answer}". Check ALERT_EMAILS and EMAIL_FROM.',
    ru: 'Почтовый сервер ответил: «{answer}». Проверьте ALERT_EMAILS и EMAIL_FROM.',
  },
} as const;

export const alerts = {
  ...notices,
  ...problems,
  'alerts.recipient.telegram': { en: 'Telegram chat {address}', ru: 'Чат Telegram {address}' },
  'alerts.recipient.webhook': { en: 'The webhook at {address}', ru: 'Вебхук на {address}' },
  'alerts.recipient.email': { en: 'Mailbox {address}', ru: 'Почтовый ящик {address}' },
  'alerts.state.working': {
    en: '{recipient} has no known fault{waiting, plural, =0 {} one {, and # alert waits} other {, and # alerts wait}}.',
    ru: '{recipient}: сбоев не замечено{waiting, plural, =0 {} one {, ждёт # уведомление} few {, ждут # уведомления} other {, ждут # уведомлений}}.',
  },
  'alerts.state.failing': {
    en: '{recipient} is failing{waiting, plural, =0 {} one {, and # alert waits} other {, and # alerts wait}}. {problem}',
    ru: '{recipient}: отправка не удаётся{waiting, plural, =0 {} one {, ждёт # уведомление} few {, ждут # уведомления} other {, ждут # уведомлений}}. {problem}',
  },
  'alerts.state.dead': {
    en: '{recipient} is dead{waiting, plural, =0 {} one {, and # alert waits} other {, and # alerts wait}}. {problem}',
    ru: '{recipient} не работает{waiting, plural, =0 {} one {, ждёт # уведомление} few {, ждут # уведомления} other {, ждут # уведомлений}}. {problem}',
  },
  'alerts.trial.sent': { en: '{recipient}: sent.', ru: '{recipient}: отправлено.' },
  'alerts.trial.withoutFile': {
    en: '{recipient}: sent, but without its file, so workbooks will come as links. {problem}',
    ru: '{recipient}: отправлено, но без файла, поэтому отчёты будут приходить ссылками. {problem}',
  },
  'alerts.chats.find': { en: 'Find the chat', ru: 'Найти чат' },
  'alerts.chats.use': { en: 'Send alerts to {title} ({address})', ru: 'Присылать в «{title}» ({address})' },
  'alerts.chats.none': {
    en: 'The bot has had no message in the last day. Write to it, or send /start in the group or topic, and try again.',
    ru: 'За последние сутки боту никто не писал. Напишите ему или отправьте /start в группе или теме и повторите.',
  },
  'alerts.chats.failed': {
    en: 'Telegram gave no list of chats ({cause}). Check the token, and the proxy if Telegram is blocked.',
    ru: 'Telegram не вернул список чатов ({cause}). Проверьте токен, а если Telegram заблокирован — прокси.',
  },
  'alerts.trial.failed': { en: '{recipient}: not sent. {problem}', ru: '{recipient}: не отправлено. {problem}' },
  'alerts.noChannel': {
    en: 'No channel for alerts is set. Set TELEGRAM_BOT_TOKEN and TELEGRAM_CHAT_IDS, or WEBHOOK_URL, or SMTP_URL and ALERT_EMAILS.',
    ru: 'Не настроен ни один канал уведомлений. Задайте TELEGRAM_BOT_TOKEN и TELEGRAM_CHAT_IDS, либо WEBHOOK_URL, либо SMTP_URL и ALERT_EMAILS.',
  },
  'alerts.trial.button': { en: 'Send a trial message', ru: 'Отправить пробное сообщение' },
  'alerts.notDrained': {
    en: 'Alerts could not be sent now ({cause}). The next run or worker will send what waits.',
    ru: 'Сейчас отправить уведомления не удалось ({cause}). Оставшееся отправит следующий замер или обработчик.',
  },
  'alerts.unsent': {
    en: '{state} The next run or worker will send what waits.',
    ru: '{state} Оставшееся отправит следующий замер или обработчик.',
  },
} as const satisfies Catalog;
