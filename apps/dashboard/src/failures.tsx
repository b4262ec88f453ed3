import { InputError, messageOf, OperatorError } from '@zamer/domain';
import type { Logger } from '@zamer/fleet';
import { type PlainCode, message, type Text } from '@zamer/messages';
import { databaseFailure } from '@zamer/store';
import type { ErrorRequestHandler } from 'express';

import { BackLink } from './ui/blocks.tsx';
import { useReader } from './ui/context.ts';
import { Page, send } from './ui/page.tsx';
import { Sentence } from './ui/text.tsx';

export class NotFound extends OperatorError {}

/** The request is well formed, and the state of things forbids it. */
export class Conflict extends OperatorError {}

/** A service is down, and the page will work again once it is back. */
export class Outage extends OperatorError {}

interface Failure {
  status: number;
  title: PlainCode;
  text: Text;
}

function failureOf(error: unknown): Failure {
  if (error instanceof NotFound) return { status: 404, title: 'failure.not_found', text: error.text };
  if (error instanceof Outage) return { status: 503, title: 'failure.service_down', text: error.text };
  if (error instanceof OperatorError)
    return { status: error instanceof InputError ? 400 : 409, title: 'failure.refused', text: error.text };
  const database = databaseFailure(error);
  if (database?.kind === 'busy') return { status: 503, title: 'failure.busy', text: message('failure.busy_advice') };
  if (database?.kind === 'down')
    return { status: 503, title: 'failure.database_down', text: message('failure.database_advice') };
  if (database) return { status: 503, title: 'failure.database_unwell', text: database.text };
  // Express marks what it could not parse with a status of its own.
  const { status = 500 } = Object(error) as { status?: number };
  return status < 500
    ? { status, title: 'failure.bad_request', text: message('failure.unreadable') }
    : { status: 500, title: 'failure.ours', text: message('failure.ours_advice') };
}

function FailurePage({ title, text, waits }: Failure & { waits: boolean }) {
  const { t, say } = useReader();
  return (
    <Page title={t(title)} refreshMs={waits ? 2000 : undefined}>
      <section class="card empty">
        <h1>{t(title)}</h1>
        <p>
          <Sentence text={say(text)} />
        </p>
        <p>{waits ? t('failure.keeps_trying') : <BackLink to="/">{t('nav.morning')}</BackLink>}</p>
      </section>
    </Page>
  );
}

export function failurePages(log: Logger): ErrorRequestHandler {
  return (error: unknown, request, response, _next) => {
    const failure = failureOf(error);
    if (failure.status === 500 || response.headersSent) {
      log.error({ path: request.path, stack: error instanceof Error ? error.stack : undefined }, messageOf(error));
    }
    // A download that is cut short must not pass for a whole one.
    if (response.headersSent) return void response.destroy();
    response.removeHeader('Content-Disposition');
    send(
      response.status(failure.status),
      <FailurePage {...failure} waits={failure.status === 503 && request.method === 'GET'} />,
    );
  };
}
