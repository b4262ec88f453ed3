import { IntlMessageFormat } from 'intl-messageformat';

import { CATALOG, type Code } from './catalog.ts';
import { type Language, LOCALES } from './language.ts';
import type { ArgsOf } from './params.ts';

type Params = Record<string, Text | number>;

/** A sentence that has no language yet. Plain data, so it can be stored and put into words later. */
export interface Message {
  code: Code;
  params?: Params;
}

/** A message, or words that stay as they are in every language: a seller's, a user's or a server's. */
export type Text = Message | string;

export function message<C extends Code>(code: C, ...args: ArgsOf<NoInfer<C>>): Message;
export function message(code: Code, params?: Params): Message {
  return params ? { code, params } : { code };
}

const compiled = new Map<string, IntlMessageFormat>();

function formatOf(code: Code, lang: Language): IntlMessageFormat {
  const key = `${lang} ${code}`;
  let format = compiled.get(key);
  if (!format) {
    format = new IntlMessageFormat(CATALOG[code][lang], LOCALES[lang], undefined, { ignoreTag: true });
    compiled.set(key, format);
  }
  return format;
}

export function render(text: Text, lang: Language): string {
  if (typeof text === 'string') return text;
  // Stored messages outlive the release that wrote them.
  if (!Object.hasOwn(CATALOG, text.code)) return text.code;
  const values = Object.entries(text.params ?? {}).map(([name, value]) => [
    name,
    typeof value === 'number' ? value : render(value, lang),
  ]);
  return formatOf(text.code, lang).format(Object.fromEntries(values)) as string;
}

export type Translate = <C extends Code>(code: C, ...args: ArgsOf<NoInfer<C>>) => string;

export const translator =
  (lang: Language): Translate =>
  (code, ...args) =>
    render(message(code, ...args), lang);

type WithoutPrefix<Name> = Name extends `reason.${infer Rest}` ? Rest : never;

/** Why a listing was rejected. */
export type Reason = WithoutPrefix<Code>;

export function reasonText(reason: string, lang: Language): string {
  const code = `reason.${reason}`;
  return Object.hasOwn(CATALOG, code) ? render({ code: code as Code }, lang) : reason;
}
