import { normaliseArticulum } from '@zamer/domain';

/**
 * The simplest rule that does well: the number stands in the title. Case, look-alikes, separators and the Mercedes `A`
 * are ignored, and a prefix such as `ST-` makes another number. It shares no code with the filter that it rivals.
 */
export function hasNumberInTitle(title: string, articulum: string): boolean {
  const number = normaliseArticulum(articulum).replace(/^A(?=\d{10})/, '');
  const words = title.split(/[^\p{L}\d-]+/u).map(normaliseArticulum);
  return words.some((_, from) => {
    const rest = words.slice(from).join('');
    return rest.startsWith(number) || rest.startsWith(`A${number}`);
  });
}
