/** Real pages, each with its expected reading. They are not ours to publish, so they live beside the repository. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

const folder = new URL('../../../../shared/avito-pages/', import.meta.url);

export const present = existsSync(folder);
export const names = present ? readdirSync(folder).flatMap((file) => /^(.*)\.html\.gz$/.exec(file)?.[1] ?? []) : [];

export function load(name) {
  const json = readFileSync(new URL(`${name}.json`, folder), 'utf8');
  const { httpStatus: _status, capturedAbout: _date, form, ...expected } = JSON.parse(json);
  return { html: gunzipSync(readFileSync(new URL(`${name}.html.gz`, folder))).toString(), form, expected };
}
