import type { Context } from '../context.ts';
import { adoptShop } from '../deciding.ts';
import { reviseAll } from '../states.ts';

/** Takes in every change that a person has made, for an answer that no worker may be there to prepare. */
export async function catchUp(context: Context): Promise<void> {
  await adoptShop(context);
  await reviseAll(context.db);
}
