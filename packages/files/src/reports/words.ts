/** Codes, as a person reads them. */
import type {
  ArticulumOutcome,
  ArticulumSummary,
  IncompleteReason,
  ReadingReport,
  RunStatus,
  Stage,
} from '@zamer/domain';
import { type ArgsOf, type Code, type Language, message, render } from '@zamer/messages';

type After<Prefix extends string, Name = Code> = Name extends `${Prefix}${infer Rest}` ? Rest : never;

export type Header = After<'report.column.'>;

export type SheetName = After<'report.sheet.'>;

export const say = <Name extends After<'report.'>>(
  name: Name,
  lang: Language,
  ...args: ArgsOf<`report.${NoInfer<Name>}`>
): string => render(message<`report.${Name}`>(`report.${name}`, ...args), lang);

export const headerText = (header: Header, lang: Language): string => say(`column.${header}`, lang);

export const yesOrNo = (answer: boolean, lang: Language): string => say(answer ? 'yes' : 'no', lang);

/** What a cancelled run left unfinished is `pending` to programs, but nobody should wait for it. */
export const shownOutcome = (outcome: ArticulumOutcome, status?: RunStatus) =>
  outcome === 'pending' && status === 'cancelled' ? status : outcome;

export type ShownOutcome = ReturnType<typeof shownOutcome>;

/** Here and below, `status` is that of the row's run. */
export const outcomeLabel = (outcome: ArticulumOutcome, lang: Language, status?: RunStatus): string =>
  say(`outcome.${shownOutcome(outcome, status)}`, lang);

export const outcomeMeaning = (outcome: ArticulumOutcome, lang: Language, status?: RunStatus): string =>
  say(`meaning.${shownOutcome(outcome, status)}`, lang);

/** The outcome in a few words, saying so when it rests on an incomplete search. */
export function outcomeText(
  summary: Pick<ArticulumSummary, 'outcome' | 'incomplete'>,
  lang: Language,
  status?: RunStatus,
): string {
  const outcome = outcomeLabel(summary.outcome, lang, status);
  return summary.incomplete ? say('outcome_incomplete', lang, { outcome }) : outcome;
}

export const stageText = (stage: Stage, lang: Language): string => say(`stage.${stage}`, lang);

export const runStatusText = (status: RunStatus, lang: Language): string => say(`status.${status}`, lang);

export const incompleteText = (reason: IncompleteReason | null, lang: Language): string =>
  say(reason ? `incomplete.${reason}` : 'incomplete', lang);

/** A stored failure is a code and then its detail in English, for which `translated` can stand in. */
export function failureText(failure: string, lang: Language, translated?: string | null): string {
  const match = /^attempt_limit(?:: *(.*))?$/s.exec(failure);
  if (!match) return translated ?? failure;
  const detail = translated ?? match[1];
  return detail ? say('attempts_spent_on', lang, { detail }) : say('attempts_spent', lang);
}

export function cardText({ cardStatus, cardFailure }: ReadingReport, lang: Language, status?: RunStatus): string {
  if (!cardStatus || (cardStatus === 'pending' && status === 'cancelled')) return say('card.unread', lang);
  if (cardStatus === 'error' && cardFailure) return say('failed', lang, { why: failureText(cardFailure, lang) });
  return say(`card.${cardStatus}`, lang);
}

/** `region` holds search paths, separated by commas. The site's name for a city is readable as it is; "all" is not. */
export function regionText(region: string, lang: Language): string {
  const named = (path: string) =>
    /^\/(?:all|rossiya)(?:[/?]|$)/.test(path) ? say('whole_country', lang, { path }) : path;
  return region.split(', ').map(named).join(', ');
}
