import { normaliseArticulum } from '../../packages/domain/src/index.ts';

/** The simplest rule that does well. Case, look-alikes, separators and the Mercedes `A` are ignored. */
export function hasNumberInTitle(title: string, articulum: string): boolean {
  return normaliseArticulum(title).includes(normaliseArticulum(articulum).replace(/^A(?=\d{10})/, ''));
}
