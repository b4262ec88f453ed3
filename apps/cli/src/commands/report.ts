import { InputError } from '@zamer/domain';
import {
  checkReportPath,
  formatOfFile,
  type ReportFormat,
  type ReportOptions,
  saveReport,
  writeReport,
} from '@zamer/files';
import { type Database, getRun, readReport, type Run } from '@zamer/store';

import { withSession } from '../session.ts';
import { count, figure, say } from '../terminal.ts';

interface Flags extends Omit<ReportOptions, 'outcomes'> {
  run?: string;
  out?: string;
  format?: ReportFormat;
  outcome?: ReportOptions['outcomes'];
}

export async function saveRunReport(db: Database, run: Run, path: string, options: ReportOptions): Promise<void> {
  const { articulums, notes } = await saveReport(readReport(db, run), path, options);
  say(run.total > 0 ? `Wrote ${path} (${count(articulums, 'articulum')}).` : `Wrote ${path}.`);
  for (const note of notes) say(note);
}

export async function report(
  id: string | undefined,
  { run: runId = id, out, format, outcome, ...rest }: Flags,
): Promise<void> {
  const options = { ...rest, outcomes: outcome };
  if (out) await checkReportPath(out);
  if (out && format && format !== formatOfFile(out))
    throw new InputError(`--format ${format} disagrees with ${out}. Leave out --format.`);
  if (!out && format === 'xlsx' && process.stdout.isTTY)
    throw new InputError('A workbook cannot be shown here. Add --out report.xlsx.');
  await withSession(async ({ db }) => {
    const run = await getRun(db, runId);
    if (run.status !== 'finished')
      say(`Run ${run.id} is ${run.status}: ${figure(run.finished)} of ${count(run.total, 'articulum')} finished.`);
    await (out
      ? saveRunReport(db, run, out, options)
      : writeReport(readReport(db, run), format ?? 'json', process.stdout, options));
  });
}
