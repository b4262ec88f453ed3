import { durationOf } from '@zamer/domain';
import { forPage, type Language, LOCALES, render, type Text, type Translate, translator } from '@zamer/messages';

const UNKNOWN = '—';
const SITE_ZONE = 'Europe/Moscow';

type Moment = string | Date;

/** Words, numbers and dates for one language. An unknown figure is a dash. */
export interface Reader {
  lang: Language;
  t: Translate;
  say: (text: Text) => string;
  figure: (value: number | null) => string;
  /** With its sign. */
  change: (value: number | null) => string;
  roubles: (value: number | null) => string;
  /** Takes 12.5 for 12.5%. */
  percent: (value: number | null) => string;
  /** Moscow's date, as on the site and in reports. */
  date: (at: Moment) => string;
  time: (at: Moment) => string;
  duration: (seconds: number) => string;
}

function createReader(lang: Language): Reader {
  const numbers = (options: Intl.NumberFormatOptions, scale = 1) => {
    const format = new Intl.NumberFormat(LOCALES[lang], { maximumFractionDigits: 2, ...options });
    return (value: number | null) => (value === null ? UNKNOWN : format.format(value / scale).replace('-', '−'));
  };
  const figure = numbers({});
  const day = new Intl.DateTimeFormat(LOCALES[lang], {
    timeZone: SITE_ZONE,
    dateStyle: lang === 'ru' ? 'short' : 'medium',
  });
  const clock = new Intl.DateTimeFormat(LOCALES[lang], { timeZone: SITE_ZONE, timeStyle: 'short' });
  const t = translator(lang);
  const date = (at: Moment) => day.format(new Date(at));
  return {
    lang,
    t,
    say: (text) => render(forPage(text), lang),
    figure,
    change: numbers({ signDisplay: 'exceptZero' }),
    roubles: (value) => (value === null ? UNKNOWN : `${figure(value)}\u00a0₽`),
    percent: numbers({ style: 'percent', maximumFractionDigits: 1 }, 100),
    date,
    time: (at) => t('page.time', { date: date(at), clock: clock.format(new Date(at)) }),
    duration: (seconds) => render(durationOf(seconds), lang),
  };
}

export const READERS: Record<Language, Reader> = { en: createReader('en'), ru: createReader('ru') };
