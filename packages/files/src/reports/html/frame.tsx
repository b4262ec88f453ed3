import { type ArticulumOutcome, OUTCOMES } from '@zamer/domain';
import { timeText } from '../figures.ts';
import { filterTexts, legendOf, originOf, titleOf } from '../heading.ts';
import { runWarnings } from '../remarks.ts';
import type { Selection } from '../selection.ts';
import { headerText, outcomeLabel, outcomeMeaning, regionText, runStatusText, say, shownOutcome } from '../words.ts';
import { figureLabelStyles } from './articulum.tsx';
import { STYLES } from './styles.ts';

/** A longer list would push the first row off the screen. */
const SHORT_LIST = 5;

export function Head({ selection: { run, lang } }: { selection: Selection }) {
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="referrer" content="no-referrer" />
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
      <meta http-equiv="x-dns-prefetch-control" content="off" />
      <base target="_blank" />
      <title>{`Zamer: ${titleOf(run, lang)}`}</title>
      <style dangerouslySetInnerHTML={{ __html: STYLES + figureLabelStyles(lang) }} />
    </head>
  );
}

export function Masthead({ selection }: { selection: Selection }) {
  const { run, lang, total: seen, chosen } = selection;
  const origin = { id: run.id, time: timeText(run.createdAt, lang), status: runStatusText(run.status, lang) };
  const filters = filterTexts(selection).join('; ');
  return (
    <header>
      <h1>{titleOf(run, lang)}</h1>
      <p class="quiet">{say(`origin.${originOf(run)}`, lang, origin)}</p>
      {run.region && <p class="quiet">{say('region', lang, { region: regionText(run.region, lang) })}</p>}
      {runWarnings(run, lang).map((warning) => (
        <p class="banner alarm">{warning}</p>
      ))}
      {filters && <p class="banner">{say('filtered', lang, { chosen, seen, filters })}</p>}
      {run.leftOut.length > 0 && (
        <details class="banner" open={run.leftOut.length <= SHORT_LIST}>
          <summary>{headerText('leftOut', lang)}</summary>
          {run.leftOut.map((what) => (
            <p>{what}</p>
          ))}
        </details>
      )}
      {selection.notes.map((note) => (
        <p class="banner">{note}</p>
      ))}
    </header>
  );
}

/** Counts by outcome, which also hide and show rows: by style rules alone, as the page runs no script. */
export function Switches({ counts, selection }: { counts: Map<ArticulumOutcome, number>; selection: Selection }) {
  const { lang } = selection;
  const { status } = selection.run;
  const present = OUTCOMES.filter((outcome) => counts.has(outcome));
  return (
    <>
      {present.map((outcome) => (
        <input class="switch" type="checkbox" id={`show-${outcome}`} checked />
      ))}
      <div class="switches">
        {present.map((outcome) => (
          <label
            class={`badge ${shownOutcome(outcome, status)}`}
            for={`show-${outcome}`}
            title={outcomeMeaning(outcome, lang, status)}
          >
            {say('html.count', lang, { outcome: outcomeLabel(outcome, lang, status), n: counts.get(outcome) ?? 0 })}
          </label>
        ))}
        {present.length > 1 && <small>{say('html.switches', lang)}</small>}
      </div>
    </>
  );
}

export function Legend({ selection }: { selection: Selection }) {
  const { lang } = selection;
  const { status } = selection.run;
  return (
    <footer>
      <h2>{say('html.legend', lang)}</h2>
      <dl>
        {OUTCOMES.map((outcome) => (
          <>
            <dt>
              <span class={`badge ${shownOutcome(outcome, status)}`}>{outcomeLabel(outcome, lang, status)}</span>
            </dt>
            <dd>{outcomeMeaning(outcome, lang, status)}</dd>
          </>
        ))}
        {legendOf(lang).map(({ term, meaning }) => (
          <>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </footer>
  );
}
