import { readPage } from '@zamer/avito';
import { openChallenge } from '@zamer/browser';
import { InputError } from '@zamer/domain';
import { stopSignal } from '@zamer/fleet';
import { message } from '@zamer/messages';
import { acceptCaptchaAnswer } from '@zamer/operations';
import { type Database, listExits, readExit } from '@zamer/store';

import { EXIT } from '../exit-status.ts';
import { withSession } from '../session.ts';
import { clock, print, printJson, say, table, words } from '../terminal.ts';

const NONE = message('challenges.none');
const COLUMNS = ['id', 'exit', 'since', 'until', 'page'] as const;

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
        COLUMNS.map((name) => words(message(`challenges.column.${name}`))),
        challenges.map((c) => [c.id, c.address, clock(c.since), clock(c.until), c.url]),
      ),
    );
    say(message('challenges.howToAnswer'));
  });
}

export function open(id: string | undefined): Promise<number> {
  return withSession(async ({ db, settings }) => {
    const challenges = (await waiting(db)).filter((challenge) => id === undefined || challenge.id === id);
    if (challenges.length === 0 && id !== undefined) throw new InputError(message('challenges.noSuchId', { id }));
    if (challenges.length === 0) print(NONE);
    const signal = stopSignal();
    let status: number = EXIT.done;
    for (const { id: exitId, address, url } of challenges) {
      if (new URL(url).origin !== settings.AVITO_BASE_URL) {
        throw new InputError(message('challenges.otherSite', { site: new URL(url).origin }));
      }
      say(message('challenges.opening', { exit: address }));
      const exit = await readExit(db, exitId);
      const result = await openChallenge(settings, {
        url,
        exit,
        signal,
        read: (source) => readPage(source, new Date()),
      });
      if (result.kind === 'cleared') {
        await acceptCaptchaAnswer(db, exitId, result.cookies);
        print(message('challenges.backAtWork', { exit: address }));
        continue;
      }
      const detail = result.kind === 'fault' ? result.detail : message('challenges.windowClosed');
      say(message('challenges.stillResting', { exit: address, detail }));
      status = EXIT.fault;
      if (signal.aborted) break;
    }
    return status;
  });
}
