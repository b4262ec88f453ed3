import type { Catalog } from '../language.ts';

export const waysOut = {
  'hold.direct_not_agreed': {
    en: 'no proxy is left, and nothing is sent from your own address until you agree; add proxies with `zamer proxies add`, or agree with `zamer proxies direct`',
    ru: 'прокси не осталось, а с вашего собственного адреса запросы без вашего согласия не идут; добавьте прокси командой `zamer proxies add` или дайте согласие: `zamer proxies direct`',
  },
  'page:hold.direct_not_agreed': {
    en: 'no proxy is left, and nothing is sent from your own address until you agree. Add proxies, or agree to go direct',
    ru: 'прокси не осталось, а с вашего собственного адреса запросы без вашего согласия не идут. Добавьте прокси или разрешите работать напрямую',
  },
  'hold.stays_blocked': {
    en: 'the site still blocks {exits, select, direct {the direct connection} other {every usable proxy}} after several rests. See whether it opens in your own browser{exits, select, direct {} other {, ask the provider about these proxies}}, and lower the pace',
    ru: 'сайт блокирует {exits, select, direct {прямое соединение} other {все пригодные прокси}} и после нескольких пауз. Проверьте, открывается ли он в вашем браузере{exits, select, direct {} other {, обратитесь к провайдеру прокси}} и снизьте темп',
  },
  'hold.proxy_stays_blocked': {
    en: 'the site still blocks {address} after several rests. The other proxies carry on; ask its provider, or remove it',
    ru: 'сайт блокирует {address} и после нескольких пауз. Остальные прокси работают; обратитесь к его провайдеру или удалите его',
  },
  'hold.limited_by_captcha': {
    en: 'the site is showing a captcha (HTTP 429), so requests are slowed too; answer it in the dashboard, or with `zamer challenges open`',
    ru: 'сайт показывает капчу (HTTP 429), поэтому снижен и темп; решите её в панели или командой `zamer challenges open`',
  },
  'page:hold.limited_by_captcha': {
    en: 'the site is showing a captcha, so requests are slowed too',
    ru: 'сайт показывает капчу, поэтому снижен и темп',
  },
  'exits.stuck': {
    en: 'The site still blocks {n, plural, one {# exit} other {# exits}} after several rests.',
    ru: 'После нескольких пауз сайт всё ещё блокирует {n, plural, one {# выход} few {# выхода} other {# выходов}}.',
  },
  'exits.go_direct': { en: 'Go direct, from my own address', ru: 'Работать напрямую, с моего адреса' },
  'exits.go_direct_question': {
    en: 'The site will see this computer’s own address, and may block it. Go direct?',
    ru: 'Сайт увидит собственный адрес этого компьютера и может его заблокировать. Работать напрямую?',
  },
  'exits.agreed': {
    en: 'Requests now go from your own address, until a proxy is added again.',
    ru: 'Теперь запросы идут с вашего собственного адреса, пока вы снова не добавите прокси.',
  },
  'exits.proxies_remain': {
    en: 'Nothing goes direct while there are proxies. Remove them all first, and unset PROXY_FILE and PROXY_FEEDS.',
    ru: 'Пока есть прокси, запросы напрямую не идут. Сначала удалите их все и уберите PROXY_FILE и PROXY_FEEDS.',
  },
  'exits.not_agreed': {
    en: 'There are no proxies, and nothing goes direct until you agree.',
    ru: 'Прокси нет, а напрямую запросы без вашего согласия не идут.',
  },
  'exits.how_to_agree': {
    en: 'There are no proxies, and nothing goes direct until you agree with `zamer proxies direct`.',
    ru: 'Прокси нет, а напрямую запросы не идут, пока вы не дадите согласие: `zamer proxies direct`.',
  },
  'backup.upgraded': {
    en: 'The database was upgraded while the backup was starting, so nothing was saved. Make the backup again.',
    ru: 'Пока начиналось копирование, база данных была обновлена, поэтому копия не сохранена. Сделайте её заново.',
  },
} as const satisfies Catalog;
