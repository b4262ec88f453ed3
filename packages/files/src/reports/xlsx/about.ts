import { OUTCOMES } from '@zamer/domain';
import { moscowTimeText } from '../figures.ts';
import type { Selection } from '../selection.ts';
import { filterTexts, GLOSSARY, outcomeLabel, outcomeMeaning, runStatusText, runWarnings, words } from '../words.ts';
import { Sheet } from './sheet.ts';
import type { Style } from './styles.ts';
import type { Book } from './table.ts';

const TEXT_WIDTH = 110;
const LINE_POINTS = 15;

/** What was measured, what was left out, and how to read the rest. */
export async function aboutSheet({ archive, lang, limits }: Book, selection: Selection): Promise<Sheet> {
  const { run, chosen, seen } = selection;
  const say = (en: string, ru: string): string => words(en, ru)[lang];
  const headings = [
    { title: say('Subject', 'Тема'), width: 26 },
    { title: say('Details', 'Сведения'), width: TEXT_WIDTH },
  ];
  const sheet = await Sheet.start(archive, say('About', 'Об отчёте'), headings, limits);
  const line = (subject: string, details: string, style: Style = 'paragraph'): Promise<void> =>
    sheet.add(
      [
        { value: subject, style },
        { value: details, style: 'paragraph' },
      ],
      LINE_POINTS * Math.min(20, Math.ceil(details.length / TEXT_WIDTH)),
    );

  for (const warning of runWarnings(run, lang)) await line(say('Warning', 'Внимание'), warning, 'failed');
  await line(say('Run', 'Замер'), `${run.id}: ${run.name}`);
  await line(say('Started (Moscow)', 'Начат (МСК)'), moscowTimeText(run.createdAt));
  await line(say('Status', 'Состояние'), runStatusText(run.status, lang));
  await line(say('Part numbers', 'Артикулов'), say(`${chosen} of ${seen}`, `${chosen} из ${seen}`));
  await line(say('Offers needed', 'Нужно предложений'), String(run.minOffers));
  for (const filter of filterTexts(selection.filters, lang)) await line(say('Filter', 'Фильтр'), filter);
  for (const note of selection.notes) await line(say('Note', 'Примечание'), note);
  await sheet.add([]);
  for (const outcome of OUTCOMES) await line(outcomeLabel(outcome, lang), outcomeMeaning(outcome, lang), outcome);
  for (const { term, meaning } of GLOSSARY) await line(term[lang], meaning[lang]);
  await sheet.end();
  return sheet;
}
