import type { Writable } from 'node:stream';
import type { Report } from '@zamer/domain';
import { csvReport } from './csv.ts';
import { htmlReport } from './html/report.tsx';
import { jsonReport } from './json.ts';
import type { ReportFormat, ReportOptions } from './options.ts';
import { type Chunks, Selection } from './selection.ts';
import { xlsxReport } from './xlsx/report.ts';

const BLOCK_BYTES = 64 * 1024;

const READER_LEFT = new Set(['EPIPE', 'ECONNRESET', 'ERR_STREAM_DESTROYED']);

const FORMATS: Record<ReportFormat, (selection: Selection) => Chunks> = {
  json: jsonReport,
  csv: csvReport,
  xlsx: xlsxReport,
  html: htmlReport,
};

/** A report's bytes, in blocks worth a write. Nothing is read ahead of the consumer. */
export async function* reportBlocks(selection: Selection, format: ReportFormat): AsyncGenerator<Buffer> {
  let pieces: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of FORMATS[format](selection)) {
    const piece = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    pieces.push(piece);
    size += piece.length;
    if (size < BLOCK_BYTES) continue;
    yield Buffer.concat(pieces);
    pieces = [];
    size = 0;
  }
  if (size > 0) yield Buffer.concat(pieces);
}

/** Writes at the reader's pace, and leaves `output` open. A reader that goes away ends the work, and is no error. */
export async function writeReport(
  report: Report,
  format: ReportFormat,
  output: Writable,
  options: ReportOptions = {},
): Promise<void> {
  const stopped = new AbortController();
  const selection = new Selection(report, options, stopped.signal);
  let fault: NodeJS.ErrnoException | undefined;
  let wake = (): void => {};
  const onClose = (): void => {
    stopped.abort();
    wake();
  };
  const onError = (error: Error): void => {
    fault ??= error;
    onClose();
  };

  if (output.destroyed) return;
  output.on('close', onClose).on('error', onError);
  try {
    for await (const block of reportBlocks(selection, format)) {
      if (stopped.signal.aborted) break;
      // An HTTP response whose socket has closed never calls back, so closing wakes us too.
      await new Promise<void>((resolve) => {
        wake = resolve;
        output.write(block, (error) => (error ? onError(error) : resolve()));
      });
    }
  } catch (error) {
    if (error !== stopped.signal.reason) throw error;
  } finally {
    output.off('close', onClose);
    // A stream emits its error after it has called back with it, and that must find a listener.
    if (!fault) output.off('error', onError);
  }
  if (fault && !READER_LEFT.has(fault.code ?? '')) throw fault;
}
