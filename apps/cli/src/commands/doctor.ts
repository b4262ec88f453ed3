import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { failedCheck, type Finding, stopSignal } from '@zamer/fleet';
import { message } from '@zamer/messages';

import { loadSettings } from '../environment.ts';
import { EXIT } from '../exit-status.ts';
import { inSession } from '../session.ts';
import { siteCheck } from '../site-check.ts';
import { print, printJson, TERMINAL_LOG, words } from '../terminal.ts';

interface Flags {
  proxies?: string;
  save: string;
  json?: boolean;
}

type Saved = Finding & { savedPage?: string };

const MARKS = { ok: 'ok  ', warning: 'warn', failure: 'FAIL' };
const INDENT = ' '.repeat(16);

function printFinding({ check, level, detail, fields = [], savedPage }: Saved): void {
  print(`${MARKS[level]}  ${check.padEnd(9)} ${words(detail)}`);
  for (const { field, read, of, essential } of fields) {
    const share = message(essential && read === 0 ? 'doctor.field_missing' : 'doctor.field', { read, of });
    print(`${INDENT}${field.padEnd(18)} ${words(share)}`);
  }
  if (savedPage) print(INDENT + words(message('doctor.saved', { path: savedPage })));
}

function jsonOf({ check, level, detail, fields, savedPage }: Saved) {
  return { check, ok: level !== 'failure', level, detail: words(detail), fields, savedPage };
}

async function savePage({ html, ...finding }: Finding, folder: string): Promise<Saved> {
  if (html === undefined) return finding;
  const savedPage = join(folder, `zamer-doctor-${finding.check}-${Date.now()}.html`);
  await mkdir(folder, { recursive: true });
  await writeFile(savedPage, html);
  return { ...finding, savedPage };
}

export async function doctor(articulum: string, flags: Flags): Promise<number> {
  const settings = await loadSettings(flags);
  const signal = stopSignal();
  const findings: Saved[] = [];
  function note(finding: Saved): void {
    findings.push(finding);
    if (!flags.json) printFinding(finding);
  }

  await inSession(settings, async (session) => {
    for await (const finding of siteCheck(session, TERMINAL_LOG)(articulum, signal))
      note(await savePage(finding, flags.save));
  }).catch((error: unknown) => note(failedCheck('postgres', error)));
  const ok = findings.every(({ level }) => level !== 'failure');
  if (flags.json) printJson({ ok, findings: findings.map(jsonOf) });
  else print(message(ok ? 'doctor.well' : 'doctor.unwell'));
  return ok ? EXIT.done : EXIT.fault;
}
