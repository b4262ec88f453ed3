import { z } from 'zod';

import { errorAnswer, NAMED } from './answers.ts';
import { type Description, KEY, LANG } from './endpoint.ts';
import { API_LIMITS, API_PATH } from './limits.ts';

const refOf = (id: string) => `#/components/schemas/${id}`;

/** These two belong to a document of its own, not to a part of ours. */
const bare = (schema: z.core.JSONSchema.BaseSchema) => ({ ...schema, $schema: undefined, $id: undefined });

/** What a client sends, before defaults and conversions. */
const inputOf = (schema: z.core.$ZodType) => bare(z.toJSONSchema(schema, { io: 'input' }));

function parameters(place: 'path' | 'query' | 'header', shape: z.ZodRawShape = {}) {
  return Object.entries(shape).map(([name, field]) => {
    const { description, ...schema } = inputOf(field);
    return { name, in: place, required: place === 'path', description, schema };
  });
}

function requestBody({ body, form }: Description) {
  if (!body && !form) return undefined;
  const withFile = form?.extend({ list: z.file().describe('The list, in any format that `zamer run` reads') });
  const upload = withFile && { 'multipart/form-data': { schema: inputOf(withFile) } };
  return { required: true, content: { ...(body && { 'application/json': { schema: inputOf(body) } }), ...upload } };
}

export function openApiDocument(endpoints: readonly Description[]) {
  const paths: Record<string, Record<string, object>> = {};
  const json = (schema: z.ZodType, fallbackId: string) => {
    if (!NAMED.has(schema)) NAMED.add(schema, { id: fallbackId });
    return { 'application/json': { schema: { $ref: refOf(NAMED.get(schema)?.id ?? fallbackId) } } };
  };
  for (const described of endpoints) {
    const { id, method, path, summary, params, query, starts, answers } = described;
    const responses = Object.entries(answers).map(([status, { about, schema, types = [] }]) => {
      const downloads = Object.fromEntries(types.map((type) => [type.replace(/;.*/, ''), {}]));
      return [
        status,
        { description: about, content: { ...(schema && json(schema, `${id}Answer`)), ...downloads } },
      ] as const;
    });
    (paths[path] ??= {})[method] = {
      operationId: id,
      summary,
      parameters: [
        ...parameters('path', params),
        ...parameters('query', { ...query, ...LANG }),
        ...parameters('header', starts && { 'Idempotency-Key': KEY }),
      ],
      requestBody: requestBody(described),
      responses: {
        ...Object.fromEntries(responses),
        default: { description: 'An error', content: json(errorAnswer, 'Error') },
      },
    };
  }
  const { schemas } = z.toJSONSchema(NAMED, { uri: refOf });
  const { requestsAMinute, startsAMinute } = API_LIMITS;
  return {
    openapi: '3.1.0',
    info: {
      title: 'Zamer',
      version: '1',
      description: `At most ${requestsAMinute} requests a minute, ${startsAMinute} of which may start a run. Answers may gain fields.`,
    },
    servers: [{ url: API_PATH }],
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      schemas: Object.fromEntries(Object.entries(schemas).map(([id, schema]) => [id, bare(schema)])),
    },
  };
}
