import { messageOf } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import pg from 'pg';

/**
 * - `down`: stopped, restarting, out of reach or silent.
 * - `busy`: it answers, but a connection, a lock or a statement was not to be had in time.
 * - `full`: its disk is.
 * - `refused`: it answers, but will not let us in, or TLS failed. Waiting will hardly help.
 */
export type FailureKind = 'down' | 'busy' | 'full' | 'refused';

export interface DatabaseFailure {
  kind: FailureKind;
  /** A whole sentence, with the next step. */
  text: Text;
}

/** Made only where the driver is called, so that no other error can pass for the database's. */
export class ConnectionError extends Error {
  override name = 'ConnectionError';

  constructor(
    readonly kind: FailureKind,
    cause: unknown,
  ) {
    super(messageOf(cause), { cause });
  }
}

/** By SQLSTATE. 25006 is a primary that has become a standby. */
const STATES: [RegExp, FailureKind][] = [
  [/^53100/, 'full'],
  [/^(40|53|55P03|57014)/, 'busy'],
  [/^(08|57|58|25P03|25006)/, 'down'],
];

const PROTOCOL_VIOLATION = '08P01';

function kindOf(error: unknown): FailureKind | undefined {
  if (error instanceof ConnectionError) return error.kind;
  if (!(error instanceof pg.DatabaseError)) return undefined;
  // PgBouncer hangs up with this code. From PostgreSQL it is a statement of ours with the wrong number of values.
  if (error.code === PROTOCOL_VIOLATION && error.severity === 'ERROR') return undefined;
  return STATES.find(([states]) => states.test(error.code ?? ''))?.[1];
}

/** Null when the error is not the database's doing. */
export function databaseFailure(error: unknown): DatabaseFailure | null {
  const kind = kindOf(error);
  return kind ? { kind, text: message(`postgres.${kind}`, { cause: messageOf(error) }) } : null;
}

/** True when the work is not at fault, and may succeed later. */
export const isTransient = (error: unknown): boolean => kindOf(error) !== undefined;

/** The driver gives its own errors no code, only these words. */
const HUNG_UP = /^(Connection terminated|timeout expired)/;

export function failureToConnect(error: unknown): ConnectionError {
  // A host with several addresses fails with one error for each.
  const first: unknown = error instanceof AggregateError ? error.errors[0] : error;
  const { syscall, code } = first as NodeJS.ErrnoException;
  // A certificate's file that cannot be opened is a system error too.
  const isNetwork = (syscall !== undefined && syscall !== 'open') || code === 'ECONNRESET';
  return new ConnectionError(
    kindOf(error) ?? (isNetwork || HUNG_UP.test(messageOf(error)) ? 'down' : 'refused'),
    error,
  );
}
