import type { Catalog } from '../language.ts';

export const exits = {
  'problem.unrecognised': { en: 'a page that was not recognised ({detail})', ru: 'нераспознанная страница ({detail})' },
  'problem.bad_response': {
    en: 'an answer that could not be loaded ({detail})',
    ru: 'ответ не удалось загрузить ({detail})',
  },
  'problem.server_error': { en: 'a server error ({detail})', ru: 'ошибка сервера ({detail})' },
  'problem.rate_limited': { en: 'a request to slow down ({detail})', ru: 'просьба снизить темп ({detail})' },
  'problem.soft_block': {
    en: 'a loading screen in place of the page ({detail})',
    ru: 'заглушка «Подождите, идет загрузка» ({detail})',
  },
  'problem.blocked': { en: 'the block page ({detail})', ru: 'страница блокировки ({detail})' },
  'problem.limited_block': {
    en: 'the block page and a request to slow down ({detail})',
    ru: 'страница блокировки с просьбой снизить темп ({detail})',
  },
  'problem.challenge': { en: 'a captcha ({detail})', ru: 'капча ({detail})' },
  'problem.limited_challenge': {
    en: 'a captcha and a request to slow down ({detail})',
    ru: 'капча с просьбой снизить темп ({detail})',
  },
  'problem.proxy_auth': { en: 'the proxy refused the login ({detail})', ru: 'прокси отказал во входе ({detail})' },
  'problem.proxy_refused': { en: 'no connection to the proxy ({detail})', ru: 'нет соединения с прокси ({detail})' },
  'problem.tunnel_failed': {
    en: 'the proxy did not reach the site ({detail})',
    ru: 'прокси не соединился с сайтом ({detail})',
  },
  'problem.reset': { en: 'a dropped connection ({detail})', ru: 'обрыв соединения ({detail})' },
  'problem.timeout': { en: 'no answer in time ({detail})', ru: 'ответ не пришёл вовремя ({detail})' },
  'problem.site_unreachable': { en: 'no connection to the site ({detail})', ru: 'нет соединения с сайтом ({detail})' },
  'problem.browser_failed': { en: 'a failure of the browser ({detail})', ru: 'сбой браузера ({detail})' },

  'result.fault': {
    en: '{fault}: {detail}',
    ru: '{fault, select, proxy_auth {прокси не принял логин и пароль} proxy_refused {нет соединения с прокси} tunnel_failed {прокси не соединился с сайтом} reset {обрыв соединения} timeout {ответ не пришёл вовремя} site_unreachable {нет соединения с сайтом} browser_failed {сбой браузера} bad_response {ответ не удалось загрузить} other {сбой: {detail}}}',
  },
  'result.page': {
    en: '{kind, select, unknown {unrecognised page: {detail}} card {the card of item {detail}} other {{detail} page}} (HTTP {status})',
    ru: '{kind, select, unknown {нераспознанная страница} card {карточка объявления {detail}} catalog {страница выдачи} empty {пустая выдача} removed {объявление снято} blocked {страница блокировки} rate_limited {просьба снизить темп} challenge {капча} redirect {переадресация} server_error {ошибка сервера} other {страница-заглушка}} (HTTP {status})',
  },
  'result.redirects': {
    en: 'redirected off the site, or too many times',
    ru: 'переадресация на другой сайт или слишком много переадресаций',
  },

  'exits.browser_keeps_failing': {
    en: 'The browser keeps failing ({detail}). Check it with `zamer doctor`.',
    ru: 'Браузер раз за разом даёт сбой ({detail}). Проверьте его командой `zamer doctor`.',
  },

  'exits.state': {
    en: '{state, select, live {Live} on_trial {On trial} unchecked {Not checked lately} dead {Not answering} quarantined {Resting} other {Disabled}}',
    ru: '{state, select, live {Работает} on_trial {На испытании} unchecked {Давно не проверялся} dead {Не отвечает} quarantined {Отдыхает} other {Отключён}}',
  },
  'exits.reason': {
    en: '{reason, select, credentials {its password was refused} operator {blocked by the operator} unagreed {you have not agreed to it} unreachable {it could not be reached} strikes {several requests in a row failed} blocked {blocked by the site} login_refused {a login that used to work was refused} other {a captcha waits}}',
    ru: '{reason, select, credentials {пароль не принят} operator {отключён оператором} unagreed {нет вашего согласия} unreachable {с ним нет связи} strikes {несколько запросов подряд не удались} blocked {заблокирован сайтом} login_refused {отклонён логин, который раньше подходил} other {ждёт капча}}',
  },
  'exits.column': {
    en: '{name, select, id {Id} address {Address} source {Source} state {State} good {Good} bad {Bad} share {Good pages} latency {Page, ms} leased {In flight} probes {Probes ✓ / ✕} since {Since} until {Until} reason {Reason} other {Last problem}}',
    ru: '{name, select, id {Номер} address {Адрес} source {Источник} state {Состояние} good {Удачно} bad {Неудачно} share {Удачных страниц} latency {Страница, мс} leased {В работе} probes {Проверки ✓ / ✕} since {С} until {До} reason {Причина} other {Последний сбой}}',
  },
  'exits.direct': { en: 'Direct connection', ru: 'Прямое соединение' },
  'exits.source': { en: 'Source: {source}', ru: 'Источник: {source}' },
  'exits.added_by_hand': { en: 'Added by hand', ru: 'Добавлен вручную' },
  'exits.example': { en: '203.0.113.5:8080:user:password', ru: '203.0.113.5:8080:логин:пароль' },
  'exits.until': { en: 'until {time}', ru: 'до {time}' },
  'exits.by_hand': { en: 'lifted by hand', ru: 'снимается вручную' },
  'exits.pages': { en: '{good, number} of {all, number}', ru: '{good, number} из {all, number}' },
  'exits.milliseconds': { en: '{n, number} ms', ru: '{n, number} мс' },
  'exits.block': { en: 'Block', ru: 'Отключить' },
  'exits.unblock': { en: 'Unblock', ru: 'Вернуть в работу' },
  'exits.blocked_one': {
    en: '{address} is blocked until you unblock it.',
    ru: '{address} отключён, пока вы не вернёте его в работу.',
  },
  'exits.unblocked_one': { en: '{address} will be tried again.', ru: '{address} снова будет опробован.' },
  'exits.direct_stays': {
    en: 'The direct connection cannot be blocked. To stop the requests, pause the run.',
    ru: 'Прямое соединение отключить нельзя. Чтобы остановить запросы, поставьте замер на паузу.',
  },
  'exits.no_such': { en: 'There is no proxy {id}.', ru: 'Прокси {id} не найден.' },
  'exits.lead_direct': {
    en: 'There are none, so Zamer uses the direct connection. With proxies it can go faster.',
    ru: 'Прокси не заданы, поэтому Zamer использует прямое соединение. С прокси он может работать быстрее.',
  },
  'exits.lead': {
    en: '{live, number} of {total, number} are live{trial, plural, =0 {} other {, and # on trial: a proxy stays on trial after a failure until it loads a page}}.',
    ru: 'Работают {live, number} из {total, number}{trial, plural, =0 {} one {, ещё # на испытании: оно длится после сбоя, пока прокси не загрузит страницу} few {, ещё # на испытании: оно длится после сбоя, пока прокси не загрузит страницу} other {, ещё # на испытании: оно длится после сбоя, пока прокси не загрузит страницу}}.',
  },
  'exits.captcha_waits': { en: 'The site is asking for a person.', ru: 'Сайт просит подтвердить, что это человек.' },
  'exits.no_match': { en: 'No proxy matches.', ru: 'Подходящих прокси нет.' },
  'exits.empty_title': { en: 'The pool is empty', ru: 'Список прокси пуст' },
  'exits.empty': {
    en: 'A worker loads PROXY_FILE and PROXY_FEEDS when it starts. If one is running, they gave no proxy.',
    ru: 'Обработчик читает PROXY_FILE и PROXY_FEEDS при запуске. Если он уже работает, значит, прокси в них не нашлось.',
  },
  'exits.none_out': { en: 'No proxy is out of use.', ru: 'Все прокси в работе.' },
  'exits.none': {
    en: 'There are no proxies, so requests go direct. See `zamer proxies add`.',
    ru: 'Прокси нет, запросы идут напрямую. См. `zamer proxies add`.',
  },
  'exits.added': {
    en: 'Added {added, plural, one {# proxy} other {# proxies}}; {known} already in the pool. `zamer proxies sweep` checks them.',
    ru: 'Добавлено прокси: {added, number}; уже были в списке: {known}. Проверить их: `zamer proxies sweep`.',
  },
  'exits.swept': {
    en: 'Probed {probed, plural, one {# proxy} other {# proxies}}, and {answered} answered; {live} of {total} are live.',
    ru: 'Проверено прокси: {probed, number}, ответили: {answered}; работают {live} из {total}.',
  },
  'exits.swept_none': {
    en: 'Probed {probed, plural, one {# proxy} other {# proxies}}, and {answered} answered; none is usable; see `zamer proxies list`.',
    ru: 'Проверено прокси: {probed, number}, ответили: {answered}; пригодных нет, см. `zamer proxies list`.',
  },
  'exits.name_some': {
    en: 'Name proxies by id or address, or add --all.',
    ru: 'Укажите прокси по номеру или адресу либо добавьте --all.',
  },
  'exits.unknown': {
    en: 'Argument {place} names no proxy in the pool. `zamer proxies list` shows them.',
    ru: 'Аргумент {place} не соответствует ни одному прокси. Их список: `zamer proxies list`.',
  },
  'exits.changed': {
    en: '{done, select, blocked {Blocked} unblocked {Unblocked} other {Removed}} {n, plural, one {# proxy} other {# proxies}}.',
    ru: '{done, select, blocked {Отключено} unblocked {Возвращено в работу} other {Удалено}} прокси: {n, number}.',
  },
  'exits.returns': {
    en: 'A proxy that a list or a feed still names returns at its next reload. `zamer proxies block` lasts.',
    ru: 'Прокси, который остался в списке или источнике, вернётся при следующей загрузке. Отключить насовсем: `zamer proxies block`.',
  },
  'exits.add': { en: 'Add proxies', ru: 'Добавить прокси' },
  'exits.add_lines': {
    en: 'One a line, as your provider gives them',
    ru: 'По одному в строке, как их выдал поставщик',
  },
  'exits.add_hint': { en: 'Passwords are never shown again.', ru: 'Пароли больше нигде не показываются.' },
  'exits.pasted': { en: 'The pasted list', ru: 'Вставленный список' },
  'exits.added_here': {
    en: 'Added {added, plural, one {# proxy} other {# proxies}}; {known, number} already in the pool. They are checked before use.',
    ru: 'Добавлено прокси: {added, number}; уже были в списке: {known, number}. Перед работой они будут проверены.',
  },
  'exits.remove_question': { en: 'Forget this proxy?', ru: 'Удалить этот прокси?' },
  'exits.removed_here': { en: 'The proxy is removed.', ru: 'Прокси удалён.' },
} as const satisfies Catalog;
