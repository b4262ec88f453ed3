import type { Card } from '@zamer/domain';
import type { Objection } from './reasons.ts';
import { keyOf } from './text.ts';

const CONDITION = 'состояние';
const ABOUT_THE_GOODS = /^(?:состояние|производитель|бренд|номерзапчасти|артикул|оригинальность|происхождение)$/;
/** Some categories grade wear instead of saying "Б/у". */
const WORN = /^(?:бу|отличн|хорош|удовлетвор|требует|нерабоч|назапчасти)/;

/** The fields that describe the goods, as a seller would write them, and then the description. */
export function cardText({ characteristics, description }: Card): string {
  const fields = Object.entries(characteristics).filter(([name]) => ABOUT_THE_GOODS.test(keyOf(name)));
  return [...fields.map(([name, value]) => `${name}: ${value}.`), description ?? ''].join('\n');
}

export function objectToConditionField({ characteristics }: Card): Objection | null {
  const worn = Object.entries(characteristics).find(
    ([name, value]) => keyOf(name) === CONDITION && WORN.test(keyOf(value)),
  );
  return worn ? { reason: 'used', evidence: worn.join(': ') } : null;
}
