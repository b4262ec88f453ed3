import { type ArticulumOutcome, OUTCOMES } from '@zamer/domain';
import { moscowTimeText, numberText } from '../figures.ts';
import type { Language } from '../options.ts';
import type { Selection } from '../selection.ts';
import { filterTexts, GLOSSARY, outcomeLabel, outcomeMeaning, runStatusText, runWarnings, words } from '../words.ts';
import { figureLabelStyles } from './articulum.tsx';
import { STYLES } from './styles.ts';

export function Head({ selection: { run, lang } }: { selection: Selection }) {
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="referrer" content="no-referrer" />
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
      <meta http-equiv="x-dns-prefetch-control" content="off" />
      <base target="_blank" />
      <title>{`Zamer: ${run.name}`}</title>
      <style dangerouslySetInnerHTML={{ __html: STYLES + figureLabelStyles(lang) }} />
    </head>
  );
}

export function Masthead({ selection }: { selection: Selection }) {
  const { run, lang, seen, chosen } = selection;
  const started = moscowTimeText(run.createdAt);
  const filters = filterTexts(selection.filters, lang).join('; ');
  const share = words(`Part numbers: ${chosen} of ${seen}`, `Артикулов: ${chosen} из ${seen}`)[lang];
  return (
    <header>
      <h1>{run.name}</h1>
      <p class="quiet">
        {words(`Zamer run ${run.id} · ${started} Moscow time`, `Замер ${run.id} · ${started} МСК`)[lang]}
        {` · ${runStatusText(run.status, lang)}`}
      </p>
      {runWarnings(run, lang).map((warning) => (
        <p class="banner alarm">{warning}</p>
      ))}
      {filters && <p class="banner">{`${share} (${filters})`}</p>}
      {selection.notes.map((note) => (
        <p class="banner">{note}</p>
      ))}
    </header>
  );
}

/** Counts by outcome, which also hide and show rows: by style rules alone, as the page runs no script. */
export function Switches({ counts, lang }: { counts: Map<ArticulumOutcome, number>; lang: Language }) {
  const present = OUTCOMES.filter((outcome) => counts.has(outcome));
  return (
    <>
      {present.map((outcome) => (
        <input class="switch" type="checkbox" id={`show-${outcome}`} checked />
      ))}
      <div class="switches">
        {present.map((outcome) => (
          <label class={`badge ${outcome}`} for={`show-${outcome}`} title={outcomeMeaning(outcome, lang)}>
            {`${outcomeLabel(outcome, lang)}: ${numberText(counts.get(outcome) ?? 0, lang)}`}
          </label>
        ))}
        {present.length > 1 && (
          <small>{words('Click one to hide its rows', 'Нажмите, чтобы скрыть строки')[lang]}</small>
        )}
      </div>
    </>
  );
}

export function Glossary({ lang }: { lang: Language }) {
  return (
    <footer>
      <h2>{words('How to read this', 'Как читать отчёт')[lang]}</h2>
      <dl>
        {OUTCOMES.map((outcome) => (
          <>
            <dt>
              <span class={`badge ${outcome}`}>{outcomeLabel(outcome, lang)}</span>
            </dt>
            <dd>{outcomeMeaning(outcome, lang)}</dd>
          </>
        ))}
        {GLOSSARY.map(({ term, meaning }) => (
          <>
            <dt>{term[lang]}</dt>
            <dd>{meaning[lang]}</dd>
          </>
        ))}
      </dl>
    </footer>
  );
}
