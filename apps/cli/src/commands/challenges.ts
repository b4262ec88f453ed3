import { readPage } from '@zamer/avito';
import { openChallenge } from '@zamer/browser';
import { InputError } from '@zamer/domain';
import { clearChallenge, type Database, listExits, readExit } from '@zamer/store';

import { EXIT } from '../exit-status.ts';
import { withSession } from '../session.ts';
import { stopSignal } from '../signals.ts';
import { clock, print, printJson, say, table } from '../terminal.ts';

const NONE = 'No challenge is waiting.';

async function waiting(db: Database) {
  const exits = await listExits(db);
  return exits.flatMap(({ id, address, challengeUrl: url, since, until }) =>
    url ? { id, address, url, since, until } : [],
  );
}

export function list(flags: { json?: boolean }): Promise<void> {
  return withSession(async ({ db }) => {
    const challenges = await waiting(db);
    if (flags.json) return printJson(challenges);
    if (challenges.length === 0) return print(NONE);
    print(
      table(
        ['Id', 'Exit', 'Since', 'Rests until', 'Page'],
        challenges.map((c) => [c.id, c.address, clock(c.since), clock(c.until), c.url]),
      ),
    );
    say('`zamer challenges open` shows each in a browser for you to answer.');
  });
}

export function open(id: string | undefined): Promise<number> {
  return withSession(async ({ db, settings }) => {
    const challenges = (await waiting(db)).filter((challenge) => id === undefined || challenge.id === id);
    if (challenges.length === 0 && id !== undefined)
      throw new InputError(`No challenge has the id ${id}. \`zamer challenges\` lists them.`);
    if (challenges.length === 0) print(NONE);
    const signal = stopSignal();
    let status: number = EXIT.done;
    for (const { id: exitId, address, url } of challenges) {
      if (new URL(url).origin !== settings.AVITO_BASE_URL) {
        throw new InputError(`The challenge is on ${new URL(url).origin}. Set AVITO_BASE_URL as the workers have it.`);
      }
      say(`Opening the page through ${address}. Answer it in the window, or close the window to skip it.`);
      const exit = await readExit(db, exitId);
      const result = await openChallenge(settings, {
        url,
        exit,
        signal,
        read: (source) => readPage(source, new Date()),
      });
      if (result.kind === 'cleared') {
        await clearChallenge(db, exitId, result.cookies);
        print(`${address} is back at work.`);
        continue;
      }
      say(`${address} is still resting: ${result.kind === 'fault' ? result.detail : 'the window was closed'}.`);
      status = EXIT.fault;
      if (signal.aborted) break;
    }
    return status;
  });
}
