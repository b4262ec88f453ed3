import type { Catalog } from '../language.ts';

export const status = {
  'hold.run_paused': {
    en: 'run {run} is paused; `zamer resume {run}` lifts that',
    ru: 'замер {run} на паузе; продолжить: `zamer resume {run}`',
  },
  'hold.token_budget': {
    en: 'the LLM token budget of {budget} is spent; raise AI_TOKEN_BUDGET and run `zamer resume {run}`',
    ru: 'бюджет токенов нейросети ({budget}) исчерпан; увеличьте AI_TOKEN_BUDGET и выполните `zamer resume {run}`',
  },
  'hold.rate_limited': { en: 'the site asked to slow down (HTTP 429)', ru: 'сайт попросил снизить темп (HTTP 429)' },
  'hold.blocked': {
    en: 'the site is answering with blocks or challenges',
    ru: 'сайт отвечает блокировками или капчами',
  },
  'hold.blocked_with_captchas': {
    en: 'the site is answering with blocks or challenges; answer the captchas in the dashboard, or with `zamer challenges open`',
    ru: 'сайт отвечает блокировками или капчами; решите капчи в панели или командой `zamer challenges open`',
  },
  'hold.markup': {
    en: 'pages are not recognised, so the markup may have changed: {detail}; run `zamer doctor`',
    ru: 'страницы не распознаются, возможно, изменилась вёрстка сайта: {detail}; выполните `zamer doctor`',
  },
  'hold.site_error': {
    en: 'the site fails through every exit: {detail}',
    ru: 'сайт даёт сбой через все выходы: {detail}',
  },
  'hold.unreachable': { en: 'cannot reach the site: {detail}', ru: 'не удаётся связаться с сайтом: {detail}' },
  'hold.review': { en: 'LLM review is paused: {detail}', ru: 'проверка нейросетью приостановлена: {detail}' },
  'hold.warming_up': {
    en: 'checking proxies: {live, number} live, {left, number} to go',
    ru: 'идёт проверка прокси: работают {live, number}, осталось проверить {left, number}',
  },
  'hold.captcha': {
    en: '{exits, select, direct {the direct connection} other {every usable proxy}} is resting after a captcha or a block; answer the captcha in the dashboard, or with `zamer challenges open`',
    ru: '{exits, select, direct {прямое соединение отдыхает} other {все пригодные прокси отдыхают}} после капчи или блокировки; решите капчу в панели или командой `zamer challenges open`',
  },
  'hold.exits_blocked': {
    en: 'the site blocked {exits, select, direct {the direct connection} other {every usable proxy}}',
    ru: 'сайт заблокировал {exits, select, direct {прямое соединение} other {все пригодные прокси}}',
  },
  'hold.login_refused': {
    en: 'every usable proxy is resting, after a login that used to work was refused (HTTP 407); if that lasts, check your traffic and thread limits with the provider',
    ru: 'все пригодные прокси отдыхают: логин, который раньше подходил, отклонён (HTTP 407); если это не пройдёт, проверьте у провайдера лимиты трафика и потоков',
  },
  'hold.no_answer': { en: 'the site is not answering: {problem}', ru: 'сайт не отвечает: {problem}' },
  'hold.pool_empty': {
    en: 'no usable proxy (the list and the feeds gave none); check PROXY_FILE and PROXY_FEEDS',
    ru: 'нет пригодных прокси: список и источники пусты; проверьте PROXY_FILE и PROXY_FEEDS',
  },
  'hold.pool_disabled': {
    en: 'no usable proxy ({disabled, number} disabled, {silent, number} not answering{problem, select, none {} other {; {problem}}}); see `zamer proxies list` and `zamer proxies unblock`, or go direct with `zamer proxies remove --all` and `zamer proxies direct`',
    ru: 'нет пригодных прокси (отключено: {disabled, number}, не отвечает: {silent, number}{problem, select, none {} other {; {problem}}}); см. `zamer proxies list` и `zamer proxies unblock` или перейдите на прямое соединение: `zamer proxies remove --all` и `zamer proxies direct`',
  },
  'hold.pool_silent': {
    en: 'no usable proxy ({silent, number} not answering{problem, select, none {} other {; {problem}}}); see `zamer proxies list` and AVITO_BASE_URL, or go direct with `zamer proxies remove --all` and `zamer proxies direct`',
    ru: 'нет пригодных прокси (не отвечает: {silent, number}{problem, select, none {} other {; {problem}}}); проверьте `zamer proxies list` и AVITO_BASE_URL или перейдите на прямое соединение: `zamer proxies remove --all` и `zamer proxies direct`',
  },
  'hold.no_redis': {
    en: 'Redis is not answering, so no worker can take a job; start it, and work resumes by itself',
    ru: 'Redis не отвечает, поэтому задания не выполняются; запустите его, и работа продолжится сама',
  },
  'hold.no_workers': {
    en: 'no worker is running; start `zamer worker all`, or finish this run with `zamer resume {run} --wait`',
    ru: 'не запущен ни один обработчик; выполните `zamer worker all` или завершите этот замер командой `zamer resume {run} --wait`',
  },
  'hold.no_role': {
    en: 'no {role} worker is running; start `zamer worker {role}`',
    ru: 'не запущен обработчик {role}; выполните `zamer worker {role}`',
  },
  'hold.next_try_at': { en: '{hold}; next try at {time}', ru: '{hold}; следующая попытка в {time}' },
  'hold.next_try_now': { en: '{hold}; next try now', ru: '{hold}; идёт новая попытка' },
  'hold.needs_you': { en: 'Needs you:', ru: 'Нужны вы:' },
  'hold.on_hold': { en: 'On hold:', ru: 'Ожидание:' },
  'hold.next_try_in': { en: 'Next try in {time}.', ru: 'Следующая попытка через {time}.' },
  'hold.trying_now': { en: 'Trying again now.', ru: 'Идёт новая попытка.' },
  'hold.go': {
    en: '{page, select, challenges {Answer the captcha} proxies {See the proxies} incidents {See the saved pages} other {Open the settings}}',
    ru: '{page, select, challenges {Решить капчу} proxies {Открыть список прокси} incidents {Посмотреть сохранённые страницы} other {Открыть настройки}}',
  },

  'progress.waiting': { en: '{done}, waiting: {hold}', ru: '{done}, ожидание: {hold}' },
  'progress.needs_you': { en: '{done}, waiting for you: {hold}', ru: '{done}, нужны вы: {hold}' },
  'progress.left': { en: 'about {time} left', ru: 'осталось около {time}' },
  'progress.cards': {
    en: '{n, plural, one {# card} other {# cards}}',
    ru: '{n, plural, one {# карточка} few {# карточки} other {# карточек}}',
  },
  'progress.failed': { en: '{n, number} failed', ru: 'с ошибкой: {n, number}' },
  'progress.pace': {
    en: '{n, number} requests/min{slowed, select, true { (slowed by the site)} other {}}',
    ru: 'запросов в минуту: {n, number}{slowed, select, true { (темп снижен по просьбе сайта)} other {}}',
  },

  'status.no_run': {
    en: 'There is no run yet. Start one with `zamer run LIST`.',
    ru: 'Замеров ещё нет. Начните первый: `zamer run СПИСОК`.',
  },
  'status.run': {
    en: 'Run {run} ({kind}, {name}) is {status}: {finished, number} of {total, number} finished',
    ru: 'Замер {run} ({kind}, {name}) {status}: готово {finished, number} из {total, number}',
  },
  'status.kind': {
    en: '{kind, select, full {full} reparse {reparse} refilter {refilter} watch {watching} prune {prune} other {check}}',
    ru: '{kind, select, full {полный} reparse {повторное чтение} refilter {повторный отбор} watch {наблюдение} prune {очистка} other {проверка}}',
  },
  'status.state': {
    en: '{status, select, running {running} paused {paused} cancelled {cancelled} finished {finished} other {finished with failures}}',
    ru: '{status, select, running {идёт} paused {на паузе} cancelled {отменён} finished {завершён} other {завершён с ошибками}}',
  },
  'status.with_failures': { en: 'Finished with failures', ru: 'Завершён с ошибками' },
  'status.failures': {
    en: '{n, plural, one {# part number or card} other {# part numbers or cards}} could not be read; `zamer retry {run}` tries again',
    ru: 'не удалось прочитать {n, plural, one {# артикул или карточку} few {# артикула или карточки} other {# артикулов или карточек}}; повторить: `zamer retry {run}`',
  },
  'status.label': {
    en: '{line, select, parts {Part numbers} cards {Cards} failed {Failed} llm {LLM} pace {Pace} watch {Watching} proxies {Proxies} workers {Workers} waiting {Waiting} person {Needs you} alerts {Alerts} other {Also}}',
    ru: '{line, select, parts {Артикулы} cards {Карточки} failed {Ошибки} llm {Нейросеть} pace {Темп} watch {Наблюдение} proxies {Прокси} workers {Обработчики} waiting {Ожидание} person {Нужны вы} alerts {Уведомления} other {Ещё}}',
  },
  'status.none': { en: 'none', ru: 'нет' },
  'status.parts': {
    en: '{n, number} {name, select, NEW {not started} CATALOG_PARSING {searching} CATALOG_PARSED {waiting to be judged} VALIDATING {being judged} VALIDATED {waiting for cards} OBJECT_PARSING {reading cards} DONE {done} REJECTED_BY_MIN_COUNT {with too few offers} other {failed}}',
    ru: '{name, select, NEW {не начато} CATALOG_PARSING {идёт поиск} CATALOG_PARSED {ждут отбора} VALIDATING {идёт отбор} VALIDATED {ждут карточек} OBJECT_PARSING {читаются карточки} DONE {готово} REJECTED_BY_MIN_COUNT {мало предложений} other {с ошибкой}}: {n, number}',
  },
  'status.cards': {
    en: '{n, number} {name, select, pending {pending} success {read} unavailable {removed} other {failed}}',
    ru: '{name, select, pending {в очереди} success {прочитано} unavailable {снято} other {с ошибкой}}: {n, number}',
  },
  'status.exits': {
    en: '{n, number} {name, select, live {live} onTrial {on trial} unchecked {unchecked} dead {not answering} quarantined {resting} other {disabled}}',
    ru: '{name, select, live {работают} onTrial {на испытании} unchecked {не проверены} dead {не отвечают} quarantined {отдыхают} other {отключены}}: {n, number}',
  },
  'status.workers': { en: '{n, number} {name}', ru: '{name}: {n, number}' },
  'status.direct': { en: 'none; the direct connection is used', ru: 'нет; используется прямое соединение' },
  'status.tokens': {
    en: '{n, plural, one {# token} other {# tokens}}{budget, plural, =0 {} other { of #}}',
    ru: '{n, plural, one {# токен} few {# токена} other {# токенов}}{budget, plural, =0 {} one { из #} few { из #} other { из #}}',
  },
  'status.pace': {
    en: '{n, number} requests a minute, {limit, select, none {no limit} other {limit {limit}}}{slowed, select, true {, slowed by the site} other {}}',
    ru: 'запросов в минуту: {n, number}, {limit, select, none {без предела} other {предел {limit}}}{slowed, select, true {, темп снижен по просьбе сайта} other {}}',
  },
  'status.other_run': { en: 'run {run} is {status}', ru: 'замер {run} {status}' },
} as const satisfies Catalog;
