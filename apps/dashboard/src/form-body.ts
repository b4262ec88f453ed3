import { type Request, text } from 'express';
import type { z } from 'zod';

import { readValues } from './query.ts';

/** Enough for the largest vocabulary, whose Cyrillic letters take six bytes each in a form. */
export const readForm = text({ type: 'application/x-www-form-urlencoded', limit: '8mb' });

/** The fields of a form that `readForm` has read. */
export const formOf = ({ body }: Request) => new URLSearchParams(typeof body === 'string' ? body : '');

export const readFields = <Shape extends z.ZodRawShape>(request: Request, shape: Shape) =>
  readValues(Object.fromEntries(formOf(request)), shape);
