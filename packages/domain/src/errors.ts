import { render, type Text } from '@zamer/messages';

/** Something that the operator can mend. The text names the cause and the next step, and is shown without a stack. */
export class OperatorError extends Error {
  override name = 'OperatorError';

  /** For a reader in any language. `message` is its English, for logs. */
  readonly text: Text;

  constructor(text: Text, options?: ErrorOptions) {
    super(render(text, 'en'), options);
    this.text = text;
  }
}

/** Bad usage, input or settings: exit status 2. */
export class InputError extends OperatorError {
  override name = 'InputError';
}

export function messageOf(error: unknown): string {
  // Node reports a host that refused on several addresses as one error with an empty message.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

export const textOf = (error: unknown): Text => (error instanceof OperatorError ? error.text : messageOf(error));
