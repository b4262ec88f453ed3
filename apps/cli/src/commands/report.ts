import { InputError } from '@zamer/domain';
import {
  checkReportPath,
  formatOfFile,
  type ReportFormat,
  type ReportOptions,
  saveReport,
  writeReport,
} from '@zamer/files';
import { message } from '@zamer/messages';
import { type Database, getRun, readReport, type Run } from '@zamer/store';

import { withSession } from '../session.ts';
import { say } from '../terminal.ts';

interface Flags extends Omit<ReportOptions, 'outcomes'> {
  run?: string;
  out?: string;
  format?: ReportFormat;
  outcome?: ReportOptions['outcomes'];
}

export async function saveRunReport(db: Database, run: Run, path: string, options: ReportOptions): Promise<void> {
  const { articulums, notes } = await saveReport(readReport(db, run, options.lang), path, options);
  say(
    run.total > 0
      ? message('report.wrote_parts', { file: path, n: articulums })
      : message('report.wrote', { file: path }),
  );
  for (const note of notes) say(note);
}

export async function report(
  id: string | undefined,
  { run: runId = id, out, format, outcome, ...rest }: Flags,
): Promise<void> {
  const options = { ...rest, outcomes: outcome };
  if (out) await checkReportPath(out);
  if (out && format && format !== formatOfFile(out))
    throw new InputError(message('report.format_disagrees', { format, file: out }));
  if (!out && format === 'xlsx' && process.stdout.isTTY) throw new InputError(message('report.workbook_needs_file'));
  await withSession(async ({ db }) => {
    const run = await getRun(db, runId);
    if (run.status !== 'finished')
      say(message('report.unfinished', { run: run.id, status: run.status, finished: run.finished, n: run.total }));
    await (out
      ? saveRunReport(db, run, out, options)
      : writeReport(readReport(db, run, options.lang), format ?? 'json', process.stdout, options));
  });
}
