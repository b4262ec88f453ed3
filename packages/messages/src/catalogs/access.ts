import type { Catalog } from '../language.ts';

export const access = {
  'access.title': { en: 'This browser needs the key', ru: 'Этому браузеру нужен ключ' },
  'access.wrong_key': { en: 'That key is wrong, or no longer valid', ru: 'Ключ неверный или больше не действует' },
  'access.how': {
    en: 'Open the address that Zamer printed when it started: it ends in “?key=…”. Once is enough for each browser.',
    ru: 'Откройте адрес, который Zamer напечатал при запуске: он заканчивается на «?key=…». Для каждого браузера это нужно один раз.',
  },
  'access.again': {
    en: 'To see the address again, run `zamer address` where Zamer is installed, or close Zamer and start it again.',
    ru: 'Чтобы увидеть адрес снова, выполните `zamer address` там, где установлен Zamer, или закройте Zamer и запустите его заново.',
  },
  'access.for_scripts': {
    en: 'Give the key as the password of HTTP Basic authentication, with any user name. `zamer address` shows it.',
    ru: 'Передайте ключ как пароль HTTP Basic с любым именем. Его показывает `zamer address`.',
  },
  'access.too_many': {
    en: 'There have been too many wrong passwords or keys. Try again in a few seconds.',
    ru: 'Слишком много неверных паролей или ключей. Повторите через несколько секунд.',
  },
  'access.not_in_journal': {
    en: 'The key is kept out of this log. `zamer address` prints the address that carries it.',
    ru: 'В журнал ключ не пишется. Адрес с ключом печатает `zamer address`.',
  },
  'access.renewed': {
    en: 'This is a new key. Start the dashboard again: until then it knows only the old one.',
    ru: 'Это новый ключ. Перезапустите панель: до тех пор она знает только старый.',
  },
  'access.any_port': {
    en: 'DASHBOARD_PORT=0 picks another port at each start. Put the one that Zamer printed in place of 0.',
    ru: 'При DASHBOARD_PORT=0 порт выбирается при каждом запуске. Замените 0 на порт, который напечатал Zamer.',
  },
} as const satisfies Catalog;
