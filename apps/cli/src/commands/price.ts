import { InputError } from '@zamer/domain';
import { message } from '@zamer/messages';
import { adoptShop, lookUp } from '@zamer/operations';
import { readClock } from '@zamer/store';

import { EXIT } from '../exit-status.ts';
import { printParts, printPartsJson } from '../part-view.ts';
import { withSession } from '../session.ts';
import { say, spoken } from '../terminal.ts';

export function price(numbers: string[], flags: { json?: boolean; brand?: string }): Promise<number> {
  return withSession(async (session) => {
    const { db, settings } = session;
    const find = (number: string) => lookUp(db, number, spoken(), flags.brand, settings.SEARCH_PATH);
    await adoptShop(session);
    // "A 000 421 21 12" without quotes is one number.
    const whole = numbers.length > 1 ? await find(numbers.join('')) : [];
    const found = whole.length > 0 ? [whole] : [];
    if (found.length === 0) for (const number of numbers) found.push(await find(number));
    const unknown = numbers
      .filter((_, index) => found[index]?.length === 0)
      .map((number) => message('parts.never_measured', { number }));
    const parts = found.flat();
    if (flags.json) printPartsJson(parts);
    else printParts(parts, await readClock(db));
    const last = unknown.pop();
    for (const text of unknown) say(text);
    if (last) throw new InputError(last);
    return EXIT.done;
  });
}
