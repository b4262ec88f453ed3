import { gunzipSync } from 'node:zlib';

import { describePage, readPage } from '@zamer/avito';
import { InputError, messageOf } from '@zamer/domain';
import { judgeGroups } from '@zamer/filter';
import { decodeText, readBytes, readTextFile } from '@zamer/files';

import { loadRunSettings, loadSettings } from '../environment.ts';
import { printJson, spoken } from '../terminal.ts';

/** Real pages reach 4 MB, and a real file of groups a few. */
const PAGE_BYTES = 32 * 1024 * 1024;
const GROUPS_BYTES = 256 * 1024 * 1024;

function unpack(path: string, bytes: Buffer): Buffer {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: PAGE_BYTES });
  } catch (error) {
    throw new InputError(
      `${path} is damaged, or unpacks to more than 32 MB (${messageOf(error)}). Save the page again.`,
    );
  }
}

export async function parse(path: string, flags: { status?: number }): Promise<void> {
  const html = await decodeText(unpack(path, await readBytes(path, 'page', PAGE_BYTES)));
  const status = flags.status ?? null;
  printJson({ ...describePage(readPage({ html, status, url: null }, new Date())), httpStatus: status });
}

export async function filter(path: string): Promise<void> {
  const settings = await loadRunSettings(await loadSettings());
  const verdicts = judgeGroups(await readTextFile(path, 'file of listings', GROUPS_BYTES), settings.filter, spoken());
  process.stdout.write(verdicts.map((verdict) => `${JSON.stringify(verdict)}\n`).join(''));
}
