import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { PassThrough, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, it, onTestFinished } from 'vitest';
import { REPORT_FORMATS, writeReport } from '../../src/reports/index.ts';
import { articulum, everyOutcome, listing, manyArticulums, report, sheetsOf, written } from './sample.ts';

const TOTAL = 20_000;

/** A long report that tells how far it was read, and whether it was released. */
function watched(onRow = (_read) => {}, total = TOTAL, listingsEach = 3) {
  const progress = { read: 0, released: false };
  const source = report([]);
  source.articulums = async function* () {
    try {
      for (const row of manyArticulums(total, listingsEach)) {
        onRow(++progress.read);
        yield row;
      }
    } finally {
      progress.released = true;
    }
  };
  return { source, progress };
}

const sink = () => new Writable({ write: (_chunk, _encoding, done) => done() });

const failing = (code) =>
  new Writable({ write: (_chunk, _encoding, done) => done(Object.assign(new Error(code), { code })) });

describe.each(REPORT_FORMATS)('writing %s', (format) => {
  it('leaves the output open, and without listeners', async () => {
    const output = sink();
    await writeReport(report(everyOutcome()), format, output);

    expect(output.writable).toBe(true);
    expect(output.listenerCount('error') + output.listenerCount('close')).toBe(0);
  });

  it('stops reading the run when the reader goes away', async () => {
    const output = sink();
    const { source, progress } = watched((read) => read === 5 && output.destroy());
    await writeReport(source, format, output);

    expect(progress.released).toBe(true);
    expect(progress.read).toBeLessThan(1000);
  });

  it('holds no listings once it is past them', async () => {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    const heap = [];
    const measure = (read) => {
      if (read !== 300 && read !== 1300) return;
      collect();
      heap.push(process.memoryUsage().heapUsed);
    };
    await writeReport(watched(measure, 1300, 34).source, format, sink());

    // 34,000 listings pass between the two readings.
    expect(heap[1] - heap[0]).toBeLessThan(5_000_000);
  });
});

it.each(['csv', 'xlsx', 'html'])('nothing in the %s of a cancelled run reads as pending', async (format) => {
  const waiting = [listing('1', 5, { keep: null }), listing('2', 5, { cardStatus: 'pending' })];
  const rows = [articulum('A1', waiting, { outcome: 'pending' })];
  const bytes = await written(report(rows, { status: 'cancelled' }), format);
  const text = format === 'xlsx' ? JSON.stringify(Object.values(await sheetsOf(bytes))) : bytes.toString();

  expect(text).toContain('Cancelled');
  expect(text).not.toMatch(/Pending| yet|has not ended/);
});

describe('writing a report', () => {
  it('waits for a slow reader', async () => {
    const { source, progress } = watched();
    const output = new PassThrough();
    const writing = writeReport(source, 'json', output);
    for (let turn = 0; turn < 200; turn++) await nextTurn();

    expect(progress.read).toBeGreaterThan(0);
    expect(progress.read).toBeLessThan(100);
    output.destroy();
    await writing;
  });

  it('lets other work run, even while a filter leaves nothing to write', async () => {
    const { source, progress } = watched();
    const readAtNextTurn = nextTurn().then(() => progress.read);
    await writeReport(source, 'csv', sink(), { minOffers: 99 });

    expect(await readAtNextTurn).toBeLessThan(TOTAL);
  });

  it('ends when an HTTP client hangs up', async () => {
    const { source, progress } = watched();
    const server = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const reply = once(get({ host: '127.0.0.1', port: server.address().port }), 'response');
    const hungUp = reply.then(([incoming]) => incoming.destroy());
    const [, response] = await once(server, 'request');
    await Promise.all([writeReport(source, 'json', response), hungUp]);

    expect(progress.released).toBe(true);
    expect(progress.read).toBeLessThan(TOTAL);
  });

  it('takes a closed pipe quietly, and a full disk as an error', async () => {
    await expect(writeReport(report([]), 'json', failing('EPIPE'))).resolves.toBeUndefined();
    await expect(writeReport(report([]), 'json', failing('ENOSPC'))).rejects.toThrow('ENOSPC');
  });
});
