import type { Socket } from 'node:net';
import type { Gate } from './proxy-gate.ts';

const VERSION = 5;
const METHOD = { open: 0, password: 2, none: 0xff };
const CONNECT = 1;
const ADDRESS = { ipv4: 1, name: 3 };
const REPLY = { admitted: 0, forbidden: 2, badGateway: 5, unsupported: 7 };

const reply = (code: number): Buffer => Buffer.from([VERSION, code, 0, ADDRESS.ipv4, 0, 0, 0, 0, 0, 0]);

/** SOCKS5 (RFC 1928) with passwords (RFC 1929). Rejects if the client leaves halfway. */
export async function serveSocks(gate: Gate, client: Socket): Promise<void> {
  const byte = async (): Promise<number> => (await read(client, 1)).readUInt8();
  const field = async (): Promise<Buffer> => read(client, await byte());
  const refuse = (answer: Buffer): void => void client.resume().end(answer);

  if ((await byte()) !== VERSION) return void client.destroy();
  const method = gate.needsPassword ? METHOD.password : METHOD.open;
  if (!(await field()).includes(method)) return refuse(Buffer.from([VERSION, METHOD.none]));
  client.write(Buffer.from([VERSION, method]));

  if (gate.needsPassword) {
    await byte();
    if (!gate.accepts((await field()).toString(), (await field()).toString())) return refuse(Buffer.from([1, 1]));
    client.write(Buffer.from([1, 0]));
  }

  const [, command, , type] = await read(client, 4);
  let host: string;
  if (type === ADDRESS.name) host = (await field()).toString();
  else if (type === ADDRESS.ipv4) host = (await read(client, 4)).join('.');
  else host = `[${(await read(client, 16)).toString('hex')}]`;
  const port = (await read(client, 2)).readUInt16BE();

  const verdict = command === CONNECT ? gate.judge(host, port) : 'unsupported';
  if (verdict !== 'admitted') return refuse(reply(REPLY[verdict]));
  await gate.tunnel(client, () => client.write(reply(REPLY.admitted)));
}

function read(socket: Socket, length: number): Promise<Buffer> {
  if (length === 0) return Promise.resolve(Buffer.alloc(0));
  return new Promise((resolve, reject) => {
    const attempt = (): void => {
      const bytes = socket.read(length) as Buffer | null;
      if (bytes === null && !socket.destroyed) return;
      socket.off('readable', attempt).off('close', attempt);
      if (bytes?.length === length) resolve(bytes);
      else reject(new Error('The SOCKS client left during its handshake.'));
    };
    socket.on('readable', attempt).on('close', attempt);
    attempt();
  });
}
