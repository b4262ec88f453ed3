import { InputError, messageOf, OperatorError } from '@zamer/domain';
import type { Logger } from '@zamer/fleet';
import { isTransient } from '@zamer/store';
import type { ErrorRequestHandler } from 'express';

import { Page, send } from './ui/page.tsx';

export class NotFound extends OperatorError {}

/** A service is down, and the page will work again once it is back. */
export class Outage extends OperatorError {}

interface Failure {
  status: number;
  title: string;
  message: string;
}

function failureOf(error: unknown): Failure {
  if (error instanceof NotFound) return { status: 404, title: 'Not found', message: error.message };
  if (error instanceof Outage) return { status: 503, title: 'A service is down', message: error.message };
  if (error instanceof OperatorError) {
    return { status: error instanceof InputError ? 400 : 409, title: 'That cannot be done', message: error.message };
  }
  if (isTransient(error)) {
    const message =
      'PostgreSQL is not answering. Check that it is running: saved results are safe, and work resumes with it.';
    return { status: 503, title: 'The database is down', message };
  }
  // Express marks what it could not parse with a status of its own.
  const { status = 500 } = Object(error) as { status?: number };
  return status < 500
    ? { status, title: 'Bad request', message: 'The address or the form could not be read. Go back and try again.' }
    : {
        status: 500,
        title: 'Something went wrong',
        message: "This is a fault in Zamer. The dashboard's log has the details.",
      };
}

export function failurePages(log: Logger): ErrorRequestHandler {
  return (error: unknown, request, response, _next) => {
    const { status, title, message } = failureOf(error);
    if (status === 500 || response.headersSent) {
      log.error({ path: request.path, stack: error instanceof Error ? error.stack : undefined }, messageOf(error));
    }
    // A download that is cut short must not pass for a whole one.
    if (response.headersSent) return void response.destroy();
    const waits = status === 503 && request.method === 'GET';
    response.removeHeader('Content-Disposition');
    send(
      response.status(status),
      <Page title={title} refreshMs={waits ? 2000 : undefined}>
        <section class="card empty">
          <h1>{title}</h1>
          <p>{message}</p>
          {waits ? <p>This page keeps trying by itself.</p> : <a href="/">Go to the overview</a>}
        </section>
      </Page>,
    );
  };
}
