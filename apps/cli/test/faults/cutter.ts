import { once } from 'node:events';
import { connect, createServer } from 'node:net';

import { onTestFinished } from 'vitest';

/** PostgreSQL's Parse or Query message, up to the end of its SQL. */
const STATEMENT = /^[PQ].{4}[^\0]*\0[^\0]*/s;

/** Stands before PostgreSQL, and drops the connection of every statement that it has not met before. */
export async function cutEachStatementOnce(databaseUrl) {
  const url = new URL(databaseUrl);
  const serverPort = Number(url.port);
  const cut = new Set();
  const listener = createServer((client) => {
    const server = connect(serverPort, '127.0.0.1');
    const hangUp = () => [client, server].forEach((socket) => socket.destroy());
    for (const socket of [client, server]) socket.on('error', hangUp).on('close', hangUp);
    server.pipe(client);
    client.on('data', (chunk) => {
      const statement = STATEMENT.exec(chunk.toString('latin1'))?.[0];
      if (!statement || cut.has(statement)) return void server.write(chunk);
      cut.add(statement);
      hangUp();
    });
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  url.port = String(listener.address().port);
  return { url: url.href, cut };
}
