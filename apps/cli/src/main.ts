import { InputError, OperatorError, textOf } from '@zamer/domain';
import { CommanderError } from 'commander';

import { EXIT } from './exit-status.ts';
import { createProgram } from './program.ts';
import { words } from './terminal.ts';

function explain(error: unknown): number {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  const known = error instanceof OperatorError;
  const debugging = process.env.LOG_LEVEL === 'debug' && error instanceof Error;
  const advice = known ? '' : '\nRepeat the command with LOG_LEVEL=debug to see where this happened.';
  process.stderr.write(`zamer: ${debugging ? error.stack : words(textOf(error)) + advice}\n`);
  return error instanceof InputError ? EXIT.badInput : EXIT.fault;
}

// A reader such as `head` may leave early, and a terminal may close; the command still shuts down in order.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}
// A connection that is still retrying must not keep the process, but output to a slow pipe must get out first.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((resolve) => stream.write('', resolve))),
);
process.exit();
