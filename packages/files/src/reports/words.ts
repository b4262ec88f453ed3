import type {
  ArticulumOutcome,
  ArticulumSummary,
  CardStatus,
  IncompleteReason,
  ListingReport,
  ReadingReport,
  RunReport,
  RunStatus,
  Stage,
} from '@zamer/domain';
import { moscowTimeText, numberText } from './figures.ts';
import type { Language, ReportFilters } from './options.ts';

export type Words = Record<Language, string>;

export const words = (en: string, ru: string): Words => ({ en, ru });

const OUTCOME_LABELS: Record<ArticulumOutcome, Words> = {
  priced: words('Priced', 'Цена есть'),
  too_few: words('Too few offers', 'Мало предложений'),
  all_filtered: words('All filtered out', 'Всё отсеяно'),
  no_results: words('No results', 'Ничего не найдено'),
  failed: words('Failed', 'Ошибка'),
  pending: words('Pending', 'Ещё не готово'),
};

const OUTCOME_MEANINGS: Record<ArticulumOutcome, Words> = {
  priced: words('Enough new, genuine offers were found.', 'Новых оригинальных предложений достаточно.'),
  too_few: words(
    'There are offers, but too few to rely on their prices.',
    'Предложения есть, но их слишком мало, чтобы полагаться на цены.',
  ),
  all_filtered: words(
    'The search found listings, and none is a new, genuine offer of this part.',
    'Объявления нашлись, но новой оригинальной детали среди них нет.',
  ),
  no_results: words('The site has no listing for this number.', 'На сайте нет объявлений с этим номером.'),
  failed: words(
    'The number could not be measured, so the market is unknown. "zamer retry" tries again.',
    'Замер не удался, о рынке ничего не известно. Повторить: zamer retry.',
  ),
  pending: words(
    'Work on this number has not ended; its figures may change.',
    'Замер не закончен, цифры могут измениться.',
  ),
};

const INCOMPLETE_REASONS: Record<IncompleteReason, Words> = {
  max_pages: words('the page limit was reached', 'достигнут предел страниц'),
  nothing_new: words('the site repeated a page', 'сайт повторил страницу'),
  diverted: words('the site answered for another query or category', 'сайт ответил по другому запросу или разделу'),
  shortfall: words('the site showed fewer listings than it claimed', 'сайт показал меньше объявлений, чем заявил'),
};

const FAILURES = new Map<string, Words>([['attempt_limit', words('every attempt failed', 'все попытки исчерпаны')]]);

const STAGES: Record<Stage, Words> = {
  user: { en: 'You', ru: 'Вы' },
  price_filter: words('Price', 'Цена'),
  mechanical: words('Rules', 'Правила'),
  ai: words('AI', 'ИИ'),
  card: words('Card', 'Карточка'),
};

const CARD_STATUSES: Record<CardStatus, Words> = {
  pending: words('Not read yet', 'Ещё не прочитана'),
  success: words('Read', 'Прочитана'),
  unavailable: words('Removed', 'Снято с публикации'),
  error: words('Failed', 'Ошибка'),
};

const RUN_STATUSES: Record<RunStatus, Words> = {
  running: words('Still running', 'Ещё идёт'),
  paused: words('Paused', 'Приостановлен'),
  cancelled: words('Cancelled', 'Отменён'),
  finished: words('Finished', 'Завершён'),
};

const RUN_WARNINGS: Record<RunStatus, Words | null> = {
  running: words('The run is not finished', 'Замер ещё не закончен'),
  paused: words('The run is paused and not finished', 'Замер приостановлен и не закончен'),
  cancelled: words('The run was cancelled before its end', 'Замер отменён и не закончен'),
  finished: null,
};

/** The marks and figures that a report explains to its reader. */
export const GLOSSARY: { term: Words; meaning: Words }[] = [
  {
    term: words('Incomplete search', 'Неполный поиск'),
    meaning: words(
      'Not every result was seen: there may be more offers, and cheaper ones.',
      'Просмотрена не вся выдача: предложений может быть больше, в том числе дешевле.',
    ),
  },
  {
    term: words('Unverified price', 'Цена не проверена'),
    meaning: words(
      "Taken from the search results. The listing's own page (its card) was not read.",
      'Цена взята из выдачи, карточка объявления не прочитана.',
    ),
  },
  {
    term: words('Prices', 'Цены'),
    meaning: words(
      "Roubles for one piece, over kept offers. A seller's repeated advert counts once.",
      'В рублях за штуку, по принятым предложениям. Повторы одного продавца учтены один раз.',
    ),
  },
  {
    term: words('Views a day', 'Просмотров в день'),
    meaning: words(
      'Needs two readings of a card: "zamer reparse" takes the second. A counter that fell is left out.',
      'Нужны два чтения карточки, второе делает zamer reparse. Уменьшившийся счётчик не учитывается.',
    ),
  },
];

const DEMO = words('Demo data: every figure is made up', 'Демо: все цифры вымышлены');

export const outcomeLabel = (outcome: ArticulumOutcome, lang: Language): string => OUTCOME_LABELS[outcome][lang];

export const outcomeMeaning = (outcome: ArticulumOutcome, lang: Language): string => OUTCOME_MEANINGS[outcome][lang];

export const stageText = (stage: Stage, lang: Language): string => STAGES[stage][lang];

export const runStatusText = (status: RunStatus, lang: Language): string => RUN_STATUSES[status][lang];

/** Puts a failure's leading code into words. Any detail after it, and an unknown code, stay as they are. */
export function failureText(failure: string, lang: Language): string {
  return failure.replace(/^[a-z_]+(?=:|$)/, (code) => FAILURES.get(code)?.[lang] ?? code);
}

export function incompleteText(reason: IncompleteReason | null, lang: Language): string {
  const label = words('Incomplete search', 'Неполный поиск')[lang];
  return reason ? `${label}: ${INCOMPLETE_REASONS[reason][lang]}` : label;
}

/** The outcome in a few words, saying so when it rests on an incomplete search. */
export function outcomeText(summary: Pick<ArticulumSummary, 'outcome' | 'incomplete'>, lang: Language): string {
  const label = outcomeLabel(summary.outcome, lang);
  return summary.incomplete ? `${label} (${words('incomplete', 'неполный поиск')[lang]})` : label;
}

export function cardText({ cardStatus, cardFailure }: ReadingReport, lang: Language): string {
  if (!cardStatus) return words('Not read', 'Не читалась')[lang];
  const label = CARD_STATUSES[cardStatus][lang];
  return cardStatus === 'error' && cardFailure ? `${label}: ${failureText(cardFailure, lang)}` : label;
}

/** Why none of a run's figures should be taken as final or real. */
export function runWarnings(run: Pick<RunReport, 'demo' | 'status'>, lang: Language): string[] {
  return said([run.demo && DEMO, RUN_WARNINGS[run.status]], lang);
}

/** Why an articulum's figures are missing, or need care. */
export function articulumWarnings(summary: ArticulumSummary, lang: Language): string[] {
  const { failure, incomplete, incompleteReason, unverifiedOffers, offers, fallenCounters } = summary;
  const { observedAt, observedAgain, minPriceConfirmed, belowMinPrice, demandOffers } = summary;
  const dayOf = (time: string) => moscowTimeText(time).slice(0, 10);
  return said(
    [
      failure && `${outcomeLabel('failed', lang)}: ${failureText(failure, lang)}`,
      incomplete && incompleteText(incompleteReason, lang),
      observedAt &&
        !observedAgain &&
        words(`Not read since ${dayOf(observedAt)}`, `Не обновлялось с ${dayOf(observedAt)}`),
      offers > 0 && !minPriceConfirmed && words('The minimum is not confirmed', 'Минимальная цена не подтверждена'),
      belowMinPrice > 0 &&
        words(
          `MIN_PRICE alone removed ${belowMinPrice}, from ${numberText(summary.belowMinPriceFrom, 'en')} ₽`,
          `Только из-за MIN_PRICE отсеяно ${belowMinPrice}, от ${numberText(summary.belowMinPriceFrom, 'ru')} ₽`,
        ),
      summary.viewsPerDay !== null &&
        demandOffers < offers &&
        words(
          `Demand covers ${demandOffers} of ${offers} offers`,
          `Спрос посчитан по ${demandOffers} из ${offers} предложений`,
        ),
      unverifiedOffers > 0 &&
        words(
          `Unverified prices: ${unverifiedOffers} of ${offers}`,
          `Цены не проверены: ${unverifiedOffers} из ${offers}`,
        ),
      fallenCounters > 0 &&
        words(`View counters that fell: ${fallenCounters}`, `Счётчики просмотров уменьшились: ${fallenCounters}`),
    ],
    lang,
  );
}

export function readingRemarks(reading: ReadingReport, lang: Language): string[] {
  return said([reading.viewsFell && words('View counter fell', 'Счётчик просмотров уменьшился')], lang);
}

export function listingRemarks(listing: ListingReport, lang: Language): string[] {
  const { keep, verified, repeatOf, appeared } = listing;
  return said(
    [
      keep === null && words('Not judged yet', 'Ещё не проверено'),
      keep && !verified && words('Unverified price', 'Цена не проверена'),
      repeatOf && words(`Repeats ${repeatOf}, counted once`, `Повтор ${repeatOf}, учтён один раз`),
      appeared && words('Appeared since the last run', 'Появилось с прошлого замера'),
      ...readingRemarks(listing, lang),
    ],
    lang,
  );
}

/** The filters in force, a phrase each. */
export function filterTexts(filters: ReportFilters, lang: Language): string[] {
  const { minOffers, minPrice, maxPrice, outcomes, incomplete } = filters;
  const labels = outcomes?.map((outcome) => outcomeLabel(outcome, lang)).join(', ');
  return said(
    [
      minOffers !== undefined && words(`at least ${minOffers} offers`, `предложений не меньше ${minOffers}`),
      minPrice !== undefined && words(`minimum price from ${minPrice} ₽`, `минимальная цена от ${minPrice} ₽`),
      maxPrice !== undefined && words(`minimum price up to ${maxPrice} ₽`, `минимальная цена до ${maxPrice} ₽`),
      labels && words(`outcome: ${labels}`, `итог: ${labels}`),
      incomplete && words('incomplete searches', 'неполный поиск'),
    ],
    lang,
  );
}

function said(phrases: (Words | string | false | null | undefined)[], lang: Language): string[] {
  return phrases.flatMap((phrase) => (!phrase ? [] : typeof phrase === 'string' ? phrase : phrase[lang]));
}
