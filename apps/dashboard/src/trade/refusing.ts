import { InputError } from '@zamer/domain';
import type { Request, RequestHandler, Response } from 'express';

import { finish } from '../visit.ts';

/** Makes handlers whose refusals are said on the page with the form, where they can be mended. */
export const refusing =
  (page: string) =>
  (handle: (request: Request, response: Response) => Promise<void>): RequestHandler =>
  (request, response) =>
    handle(request, response).catch((error: unknown) => {
      if (!(error instanceof InputError) || response.headersSent) throw error;
      finish(response, page, error.text, 'bad');
    });
