import { InputError, messageOf, OperatorError } from '@zamer/domain';
import type { Logger } from '@zamer/fleet';
import { type Code, message, render, type Text } from '@zamer/messages';
import { databaseFailure } from '@zamer/store';
import type { ErrorRequestHandler } from 'express';

import { languageOf } from '../visit.ts';
import { API_LIMITS } from './limits.ts';

/** Programs match these, so none is ever renamed. */
export const ERROR_STATUSES = {
  invalid_request: 400,
  unauthorized: 401,
  api_off: 404,
  not_found: 404,
  method_not_allowed: 405,
  ambiguous_part: 409,
  wrong_state: 409,
  idempotency_conflict: 409,
  too_large: 413,
  unsupported_media_type: 415,
  bad_list: 422,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUSES;

export class ApiError extends OperatorError {
  constructor(
    readonly code: ErrorCode,
    text: Text,
  ) {
    super(text);
  }
}

/** The refusals of operations that are not a plain `invalid_request`. */
const REFUSALS: Partial<Record<Code, ErrorCode>> = {
  'sources.unknown': 'not_found',
  'sources.nothing_to_undo': 'wrong_state',
  'runs.unknown': 'not_found',
  'orders.unknown': 'not_found',
  'parts.never_measured': 'not_found',
  'correct.no_listing': 'not_found',
  'correct.no_seller': 'not_found',
  'parts.which_brand': 'ambiguous_part',
  'runs.ended': 'wrong_state',
  'runs.was_cancelled': 'wrong_state',
  'runs.budget_spent': 'wrong_state',
  'runs.key_reused': 'idempotency_conflict',
  'check.too_many': 'too_large',
};

function apiErrorOf(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  const failure = databaseFailure(error);
  if (failure) return new ApiError('unavailable', failure.text);
  if (error instanceof OperatorError) {
    const known = typeof error.text === 'string' ? undefined : REFUSALS[error.text.code];
    return new ApiError(known ?? (error instanceof InputError ? 'invalid_request' : 'wrong_state'), error.text);
  }
  // Express marks what it could not parse with a status of its own.
  const { status = 500 } = Object(error) as { status?: number };
  if (status === 413)
    return new ApiError('too_large', message('api.tooLarge', { most: API_LIMITS.jsonBytes / 2 ** 20 }));
  if (status === 415) return new ApiError('unsupported_media_type', message('api.mediaType'));
  return status < 500
    ? new ApiError('invalid_request', message('api.unreadable'))
    : new ApiError('internal', message('api.internal'));
}

export function errorAnswers(log: Logger): ErrorRequestHandler {
  return (error: unknown, request, response, _next) => {
    const { code, text } = apiErrorOf(error);
    if (code === 'internal' || response.headersSent) {
      log.error({ path: request.path, stack: error instanceof Error ? error.stack : undefined }, messageOf(error));
    }
    // A download that is cut short must not pass for a whole one.
    if (response.headersSent) return void response.destroy();
    response.removeHeader('Content-Disposition');
    response
      .status(ERROR_STATUSES[code])
      .type('json')
      .json({ error: { code, message: render(text, languageOf(request)) } });
  };
}
