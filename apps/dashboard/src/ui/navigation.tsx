import { type PlainCode, LANGUAGES } from '@zamer/messages';

import { ASSETS } from './assets.ts';
import { useAddress, useLink, useReader } from './context.ts';

type Entry = readonly [path: string, label: PlainCode];

interface Section {
  label: PlainCode;
  /** The first is where the section opens. Several are shown as tabs. */
  pages: readonly [Entry, ...Entry[]];
}

/** The dealer's daily work comes first, and the machinery last. */
const SECTIONS: Section[] = [
  { label: 'nav.morning', pages: [['/', 'nav.morning']] },
  {
    label: 'nav.buying',
    pages: [
      ['/buy', 'nav.buy'],
      ['/openings', 'morning.openings'],
      ['/order', 'basket.title'],
      ['/orders', 'orders.title'],
    ],
  },
  {
    label: 'nav.selling',
    pages: [
      ['/mine', 'nav.mine'],
      ['/reprice', 'reprice.title'],
    ],
  },
  {
    label: 'nav.market',
    pages: [
      ['/parts', 'nav.parts'],
      ['/sellers', 'nav.sellers'],
      ['/review', 'nav.review'],
    ],
  },
  {
    label: 'nav.lists',
    pages: [
      ['/upload', 'nav.upload'],
      ['/suppliers', 'nav.suppliers'],
      ['/watch', 'nav.watch'],
      ['/runs', 'nav.runs'],
      ['/schedules', 'nav.schedules'],
    ],
  },
  {
    label: 'nav.settings',
    pages: [
      ['/settings', 'nav.settings'],
      ['/fleet', 'nav.fleet'],
      ['/proxies', 'nav.proxies'],
      ['/challenges', 'nav.challenges'],
      ['/incidents', 'nav.incidents'],
      ['/queues', 'nav.queues'],
    ],
  },
];

const LANGUAGE_NAMES = { en: 'English', ru: 'Русский' };

function usePlace() {
  const first = `/${useAddress().pathname.split('/')[1]}`;
  const root = first === '/reparse' ? '/runs' : first;
  return { root, section: SECTIONS.find(({ pages }) => pages.some(([path]) => path === root)) };
}

function LanguageSwitch() {
  const { lang: current } = useReader();
  const link = useLink();
  return LANGUAGES.filter((lang) => lang !== current).map((lang) => (
    <a class="language" href={link({ lang })} lang={lang} hreflang={lang}>
      {LANGUAGE_NAMES[lang]}
    </a>
  ));
}

export function TopBar() {
  const { t } = useReader();
  const { section: current } = usePlace();
  return (
    <header class="top">
      <a class="brand" href="/">
        <img src={ASSETS.icon.path} alt="" width={24} height={24} />
        <span>Zamer</span>
      </a>
      <nav aria-label={t('nav.sections')}>
        {SECTIONS.map((section) => (
          <a href={section.pages[0][0]} aria-current={section === current || undefined}>
            {t(section.label)}
          </a>
        ))}
      </nav>
      <form class="find" action="/parts" role="search" aria-label={t('nav.find')}>
        <input type="search" name="q" maxLength={200} placeholder={t('nav.find')} aria-label={t('nav.find')} />
      </form>
      <LanguageSwitch />
    </header>
  );
}

export function Tabs() {
  const { t } = useReader();
  const { root, section } = usePlace();
  if (!section || section.pages.length < 2) return null;
  return (
    <nav class="tabs" aria-label={t(section.label)}>
      {section.pages.map(([path, label]) => (
        <a href={path} aria-current={path === root ? 'page' : undefined}>
          {t(label)}
        </a>
      ))}
    </nav>
  );
}
