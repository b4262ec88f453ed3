import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

import { expect, onTestFinished, test } from 'vitest';

const GUARD = pathToFileURL(join(import.meta.dirname, 'support/loopback-guard.mjs')).href;

/** Runs `attempt` with the guard laid over stubs, so that nothing leaves the process even if the guard is broken. */
function overStubs(attempt) {
  const program = `
    import dgram from 'node:dgram';
    import dns from 'node:dns';
    import https from 'node:https';
    import net from 'node:net';
    import { once } from 'node:events';
    const stub = () => { console.log('got through'); process.exit(); };
    net.Socket.prototype.connect = dgram.Socket.prototype.send = stub;
    dns.lookup = dns.promises.lookup = dns.promises.resolve4 = stub;
    await import(${JSON.stringify(GUARD)});
    try { await ${attempt}; } catch (error) { console.log((error.cause ?? error).code); }
    process.exit();`;
  const env = { NODE_OPTIONS: '' };
  return execFileSync(process.execPath, ['--input-type=module', '-e', program], { env, encoding: 'utf8' }).trim();
}

test.each([
  "fetch('http://site.invalid/')",
  "once(https.get('https://site.invalid/'), 'response')",
  "once(net.connect(80, '192.0.2.1'), 'connect')",
  "once(new net.Socket().connect(80, '127.0.0.1.invalid'), 'connect')",
  "dns.promises.lookup('site.invalid')",
  "dns.promises.resolve4('site.invalid')",
  "dgram.createSocket('udp4').send('x', 53, '192.0.2.1')",
])('%s is refused before any lookup or connection', (attempt) => {
  expect(overStubs(attempt)).toBe('ELOOPBACKONLY');
});

test('loopback stays open', async () => {
  expect(overStubs("net.connect(80, '127.0.0.1')")).toBe('got through');
  const server = createServer((_, response) => response.end('here')).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  expect(await (await fetch(`http://localhost:${server.address().port}`)).text()).toBe('here');
});

test('tests and their Node children are guarded, even children with an environment of their own', async () => {
  const args = ['-p', "globalThis[Symbol.for('zamer.loopback-guard')] + ' ' + process.env.ZAMER_LOOPBACK_ONLY"];
  expect([globalThis[Symbol.for('zamer.loopback-guard')], process.env.ZAMER_LOOPBACK_ONLY]).toEqual([true, 'true']);
  for (const env of [undefined, { LANG: 'C' }]) {
    expect(execFileSync(process.execPath, args, { env, encoding: 'utf8' })).toBe('true true\n');
    expect((await promisify(execFile)(process.execPath, args, { env })).stdout).toBe('true true\n');
  }
});
