import type { GetICUArgs } from '@schummar/icu-type-parser';

import type { CATALOG, Code } from './catalog.ts';
import type { Text } from './render.ts';

// The English pattern speaks for both languages: a test holds the Russian one to the same parameters.
type Pattern<C extends Code> = (typeof CATALOG)[C]['en'];

type Parsed<C extends Code> = GetICUArgs<Pattern<C>, { ICUArgument: Text; ICUNumberArgument: number }>;

// The parser gives a union, with a member for each branch of a `select`.
type NamesIn<Branch> = Branch extends unknown ? keyof Branch : never;
type NumbersIn<Branch> = Branch extends unknown
  ? { [Name in keyof Branch]: Branch[Name] extends number ? Name : never }[keyof Branch]
  : never;
type Merged<Branch> = { [Name in NamesIn<Branch>]: Name extends NumbersIn<Branch> ? number : Text | number };

/** The codes whose sentences take no parameters. */
export type PlainCode = { [C in Code]: Pattern<C> extends `${string}{${string}` ? never : C }[Code];

/** What a sentence must be given. Where the code is one of several, that is all that any of them needs. */
export type ParamsOf<C extends Code> = Merged<C extends PlainCode ? never : Parsed<C>>;

/** The arguments that follow a code. */
export type ArgsOf<C extends Code> = [C] extends [PlainCode] ? [] : [params: ParamsOf<C>];
