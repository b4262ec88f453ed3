import { type Language, LANGUAGES, message } from '@zamer/messages';
import type { Request, Response } from 'express';
import { z } from 'zod';

import type { DashboardOptions } from '../options.ts';
import { languageOf } from '../visit.ts';
import { ApiError } from './errors.ts';
import { API_LIMITS } from './limits.ts';

type Shape = z.ZodRawShape;

const PROBLEMS_SHOWN = 5;

/** One description serves the router, the check of each request and the OpenAPI document. */
export interface Description<
  Params extends Shape = Shape,
  Query extends Shape = Shape,
  Body extends z.ZodType = z.ZodType,
> {
  id: string;
  method: 'get' | 'post' | 'put' | 'delete';
  /** As OpenAPI writes it: `/runs/{id}`. */
  path: string;
  summary: string;
  params?: Params;
  query?: Query;
  body?: Body;
  /** The fields beside an uploaded list, which the handler reads in place of `body`. */
  form?: z.ZodObject;
  /** It starts a run: it takes an idempotency key, and has the lower rate. */
  starts?: true;
  /** By status: the JSON, and the media types of a download. */
  answers: Record<number, { about: string; schema?: z.ZodType; types?: readonly string[] }>;
}

export interface Call<Params extends Shape, Query extends Shape, Body extends z.ZodType> {
  params: z.output<z.ZodObject<Params>>;
  query: z.output<z.ZodObject<Query>>;
  /** Checks the JSON. */
  body: () => z.output<Body>;
  key: string | undefined;
  lang: Language;
  context: DashboardOptions;
  request: Request;
  response: Response;
}

export interface Endpoint extends Description {
  handle(context: DashboardOptions, request: Request, response: Response): Promise<void>;
}

export const LANG = {
  lang: z.enum(LANGUAGES).optional().describe('Of sentences and headers. Default: by Accept-Language, or `en`'),
};

export const KEY = z
  .string()
  .regex(/^[ -~]{1,255}$/)
  .optional()
  .describe('A repeat of the request with the same key answers with the same run, and starts no other');

export const PAGING = {
  limit: z.coerce.number().int().min(1).max(API_LIMITS.page).default(100),
  offset: z.coerce.number().int().min(0).max(1e9).default(0),
};

/** PostgreSQL stores neither a NUL nor half of an emoji. */
export const text = (length: number) =>
  z
    .string()
    .max(length)
    .refine((value) => !/[\0\p{Cs}]/u.test(value), 'Invalid character');

export function checked<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  place: string,
  lang: Language,
): z.output<Schema> {
  const { success, data, error } = schema.safeParse(value, { error: z.locales[lang]().localeError });
  if (success) return data;
  const problems = error.issues
    .slice(0, PROBLEMS_SHOWN)
    .map((issue) => `${[place, ...issue.path].join('.')}: ${issue.message}`);
  throw new ApiError('invalid_request', message('api.invalid', { problems: problems.join('; ').slice(0, 1000) }));
}

/** What the handler returns is the answer's JSON. A download writes to the response itself, and returns nothing. */
export function endpoint<Params extends Shape, Query extends Shape, Body extends z.ZodType>(
  description: Description<Params, Query, Body>,
  handler: (call: Call<Params, Query, Body>) => Promise<object | undefined>,
): Endpoint {
  // A misspelt filter must not pass for no filter.
  const query = z.strictObject({ ...description.query, ...LANG });
  const params = z.object(description.params);
  return {
    ...description,
    async handle(context, request, response) {
      const lang = languageOf(request);
      const answer = await handler({
        params: checked(params, request.params, 'path', lang) as z.output<z.ZodObject<Params>>,
        query: checked(query, request.query, 'query', lang) as z.output<z.ZodObject<Query>>,
        key: description.starts && checked(KEY, request.get('idempotency-key'), 'Idempotency-Key', lang),
        body() {
          if (!request.is('json') || !description.body)
            throw new ApiError('unsupported_media_type', message('api.mediaType'));
          return checked(description.body, request.body, 'body', lang);
        },
        lang,
        context,
        request,
        response,
      });
      if (answer) response.json(answer);
      else response.end();
    },
  };
}

export const pageOf = (total: number, { offset, limit }: { offset: number; limit: number }) => ({
  total,
  nextOffset: offset + limit < total ? offset + limit : null,
});
