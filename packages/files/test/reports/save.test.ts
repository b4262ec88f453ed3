import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '@zamer/domain';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { checkReportPath, formatOfFile, REPORT_FORMATS, saveReport } from '../../src/reports/index.ts';
import { everyOutcome, item, manyArticulums, report } from './sample.ts';

let folder;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'zamer-report-'));
  vi.stubEnv('TMPDIR', folder);
});

afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

describe('saving a report', () => {
  it('counts the chosen articulums, and passes on what was left out', async () => {
    const saved = await saveReport(report(everyOutcome(), { items: [item('9')] }), join(folder, 'отчёт.csv'), {
      minOffers: 1,
    });

    expect(saved).toEqual({ articulums: 3, notes: [expect.stringContaining('not in this CSV')] });
    expect(readdirSync(folder)).toEqual(['отчёт.csv']);
  });

  it.each(REPORT_FORMATS)('keeps the old %s file, and leaves nothing else, when reading fails', async (format) => {
    const path = join(folder, `report.${format}`);
    writeFileSync(path, 'old');
    let midway;
    function* broken() {
      yield* manyArticulums(100, 6);
      midway = readFileSync(path, 'utf8');
      throw new Error('connection lost');
    }

    await expect(saveReport(report(broken()), path)).rejects.toThrow('connection lost');
    expect([midway, readFileSync(path, 'utf8')]).toEqual(['old', 'old']);
    expect(readdirSync(folder)).toEqual([`report.${format}`]);
  });

  it('replaces the file behind a link, and keeps it private', async () => {
    const real = join(folder, 'real.json');
    writeFileSync(real, 'old', { mode: 0o600 });
    symlinkSync(real, join(folder, 'latest.json'));
    await saveReport(report([]), join(folder, 'latest.json'));

    expect(JSON.parse(readFileSync(real, 'utf8')).run.id).toBe('7');
    expect(statSync(real).mode & 0o777).toBe(0o600);
  });
});

describe("checking a report's path", () => {
  it('accepts an ending in any case, and creates nothing', async () => {
    await checkReportPath(join(folder, 'Report.XLSX'));

    expect(formatOfFile('Report.XLSX')).toBe('xlsx');
    expect(readdirSync(folder)).toEqual([]);
  });

  it.each([
    ['report.xls', /End the name in/],
    ['missing/report.csv', /folder does not exist/],
    ['file/report.csv', /folder does not exist/],
    ['folder.csv', /is a folder/],
    ['new.csv/', /is a folder/],
    [`${'a'.repeat(300)}.csv`, /too long/],
  ])('refuses path %#', async (name, message) => {
    writeFileSync(join(folder, 'file'), '');
    mkdirSync(join(folder, 'folder.csv'));
    const checking = checkReportPath(join(folder, name));

    await expect(checking).rejects.toThrow(InputError);
    await expect(checking).rejects.toThrow(message);
  });
});
