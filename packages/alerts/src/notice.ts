import {
  type AlertEvent,
  alertLanguageOf,
  type FinishedRun,
  type HoldNote,
  OUTCOMES,
  type RunName,
  type Settings,
  type Undercut,
} from '@zamer/domain';
import { type Language, LOCALES, render, type Translate, translator } from '@zamer/messages';

/** An event in words. Every string is plain text on one line, and a channel adds its own markup. */
export interface Notice {
  title: string;
  lines: string[];
  /** A digest, largest first. */
  rows: { part: string; text: string }[];
  /** Says how many parts are not listed when only so many rows are; null if none. */
  rest(shown: number): string | null;
  link: { label: string; url: string };
}

/** Users', sellers' and servers' text can neither forge a line nor crowd out the rest. */
export function oneLine(text: string, limit: number): string {
  const letters = Array.from(text.replace(/[\s\p{Cc}\p{Cf}]+/gu, ' ').trim());
  return letters.length > limit ? `${letters.slice(0, limit - 1).join('')}…` : letters.join('');
}

function dashboardUrl({ DASHBOARD_PUBLIC_URL: given, DASHBOARD_HOST: host, DASHBOARD_PORT: port }: Settings): string {
  if (given) return given;
  if (host === '0.0.0.0' || host === '::') return `http://127.0.0.1:${port}`;
  return `http://${/^[^[].*:/.test(host) ? `[${host}]` : host}:${port}`;
}

/** The dashboard's page about an event. */
export function pageOf({ data }: AlertEvent, settings: Settings): string {
  if ('run' in data && data.run.kind === 'watch') return `${dashboardUrl(settings)}/watch`;
  if ('run' in data) return `${dashboardUrl(settings)}/runs/${data.run.id}`;
  return dashboardUrl(settings) + (('hold' in data && data.hold?.path) || '/');
}

function counts(run: FinishedRun, t: Translate): string[] {
  const { outcomes, incomplete, failedCards } = run;
  return [
    t('alerts.finished.total', { n: run.total }),
    ...OUTCOMES.flatMap((outcome) =>
      outcomes[outcome] > 0 ? t(`alerts.finished.${outcome}`, { n: outcomes[outcome] }) : [],
    ),
    ...(incomplete > 0 ? [t('alerts.finished.incomplete', { n: incomplete })] : []),
    ...(failedCards > 0 ? [t('alerts.finished.failedCards', { n: failedCards })] : []),
  ];
}

const moscowTime = (time: string, lang: Language) =>
  new Date(time).toLocaleString(LOCALES[lang], { timeZone: 'Europe/Moscow', dateStyle: 'short', timeStyle: 'short' });

const partName = ({ articulum, brand }: { articulum: string; brand: string | null }) =>
  oneLine(`${brand ?? ''} ${articulum}`, 60);

type Content = Pick<Notice, 'title' | 'lines'> & { rows?: Notice['rows']; total?: number };

function contentOf({ type, data, timestamp }: AlertEvent, lang: Language): Content {
  const t = translator(lang);
  const named = ({ id, name }: { id: string; name: string }) => ({ id, name: oneLine(name, 80) });
  const cause = (hold: HoldNote) => t('alerts.cause', { cause: oneLine(render(hold.text, lang), 500) });
  const about = (run: RunName, ofRun: string) => (run.kind === 'watch' ? t('watch.digest') : ofRun);
  const undercutRow = ({ ownPrice, marketPrice, percent, ...part }: Undercut) => ({
    part: partName(part),
    text: t('alerts.undercut.row', { ownPrice, marketPrice, percent }),
  });
  switch (type) {
    case 'run.finished':
      return { title: t('alerts.finished', named(data.run)), lines: counts(data.run, t) };
    case 'prices.changed':
      return {
        title: t('alerts.prices', { n: data.total }),
        lines: [about(data.run, t('alerts.prices.about', { ...named(data.run), threshold: data.thresholdPercent }))],
        total: data.total + (data.undercuts?.length ?? 0),
        rows: (data.undercuts ?? []).map(undercutRow).concat(
          data.changes.map(({ price, previousPrice, percent, ...part }) => ({
            part: partName(part),
            text:
              previousPrice === null || percent === null
                ? t('alerts.prices.first', { price })
                : t('alerts.prices.moved', { price, previousPrice, percent }),
          })),
        ),
      };
    case 'own.undercut':
      return {
        title: t('alerts.undercut', { n: data.total }),
        lines: [about(data.run, t('alerts.undercut.about', named(data.run)))],
        total: data.total,
        rows: data.undercuts.map(undercutRow),
      };
    case 'person.needed':
      return { title: t('alerts.person'), lines: [cause(data.hold)] };
    case 'fleet.stalled':
      return {
        title: t('alerts.stalled'),
        lines: [
          t('alerts.stalled.since', { since: moscowTime(data.since, lang) }),
          data.hold ? cause(data.hold) : t('alerts.stalled.unexplained'),
        ],
      };
    case 'fleet.resumed':
      return {
        title: t('alerts.resumed'),
        lines: [
          t('alerts.resumed.period', { since: moscowTime(data.since, lang), until: moscowTime(timestamp, lang) }),
        ],
      };
    case 'alerts.test':
      return { title: t('alerts.trial'), lines: [t('alerts.trial.about')] };
  }
}

export function noticeOf(event: AlertEvent, settings: Settings): Notice {
  const t = translator(alertLanguageOf(settings));
  const { title, lines, rows = [], total = 0 } = contentOf(event, alertLanguageOf(settings));
  const label = t('run' in event.data && event.data.run.kind !== 'watch' ? 'alerts.link.report' : 'alerts.link.open');
  return {
    title,
    lines,
    rows,
    rest: (shown) => (total > shown ? t('alerts.rest', { n: total - shown }) : null),
    link: { label, url: pageOf(event, settings) },
  };
}
