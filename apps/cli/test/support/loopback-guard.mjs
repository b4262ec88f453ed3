// Makes this process refuse every host but loopback, before any lookup or connection. It is plain JavaScript, since
// Node children load it through NODE_OPTIONS.
import childProcess from 'node:child_process';
import dgram from 'node:dgram';
import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';

const INSTALLED = Symbol.for('zamer.loopback-guard');
const PRELOAD = `--import=${import.meta.url}`;

function refusal(host) {
  if (!host || /^(localhost|(::ffff:)?127(\.\d{1,3}){3}|::1)$/i.test(host)) return undefined;
  return Object.assign(new Error(`Tests may reach loopback only, not ${host}`), { code: 'ELOOPBACKONLY' });
}

function wrap(owner, name, wrapper) {
  const original = owner[name];
  const wrapped = function (...args) {
    return wrapper.call(this, args, () => original.apply(this, args));
  };
  // util.promisify reads symbols of the original.
  for (const symbol of Object.getOwnPropertySymbols(original)) wrapped[symbol] = original[symbol];
  owner[name] = wrapped;
}

function guardSockets() {
  wrap(net.Socket.prototype, 'connect', function (args, proceed) {
    const [first, second] = Array.isArray(args[0]) ? args[0] : args;
    const host = typeof first === 'object' ? !first.path && first.host : typeof second === 'string' && second;
    const error = refusal(host);
    if (!error) return proceed();
    // Fails as a real connection does: writes wait, and the error comes as an event.
    this.connecting = true;
    setImmediate(() => this.destroy(error));
    return this;
  });
  for (const method of ['connect', 'send']) {
    wrap(dgram.Socket.prototype, method, (args, proceed) => {
      const error = refusal(args.slice(1).find((argument) => typeof argument === 'string'));
      if (error) throw error;
      return proceed();
    });
  }
}

function guardLookups() {
  const refuseByCallback = (args, error) => process.nextTick(args.at(-1), error);
  const refuseByPromise = (_args, error) => Promise.reject(error);
  for (const [api, refuse] of [
    [dns, refuseByCallback],
    [dns.promises, refuseByPromise],
  ]) {
    // listen() looks up its address too, and a literal address asks no name server.
    wrap(api, 'lookup', (args, proceed) => {
      const error = net.isIP(args[0]) ? undefined : refusal(args[0]);
      return error ? refuse(args, error) : proceed();
    });
    for (const owner of [api, api.Resolver.prototype]) {
      for (const name of Object.keys(api).filter((key) => /^(resolve|reverse)/.test(key))) {
        wrap(owner, name, (args) => refuse(args, refusal(`a name server (asked for ${args[0]})`)));
      }
    }
  }
}

/** Also covers a child that is given an environment of its own. One that sets NODE_OPTIONS to '' opts out. */
function guardChildren() {
  const preloading = (options = '') => (options.includes(PRELOAD) ? options : `${options} ${PRELOAD}`.trim());
  process.env.NODE_OPTIONS = preloading(process.env.NODE_OPTIONS);
  process.env.ZAMER_LOOPBACK_ONLY ??= 'true';

  const guarded = (env) =>
    env.NODE_OPTIONS === '' ? env : { ZAMER_LOOPBACK_ONLY: 'true', ...env, NODE_OPTIONS: preloading(env.NODE_OPTIONS) };
  wrap(childProcess.ChildProcess.prototype, 'spawn', ([options], proceed) => {
    const env = Object.fromEntries(options.envPairs.map((pair) => pair.split(/=(.*)/s, 2)));
    options.envPairs = Object.entries(guarded(env)).map((pair) => pair.join('='));
    return proceed();
  });
  for (const name of ['spawnSync', 'execFileSync', 'execSync']) {
    wrap(childProcess, name, (args, proceed) => {
      const at = args.findIndex((argument) => argument?.env);
      if (at >= 0) args[at] = { ...args[at], env: guarded(args[at].env) };
      return proceed();
    });
  }
}

if (!globalThis[INSTALLED]) {
  globalThis[INSTALLED] = true;
  guardSockets();
  guardLookups();
  guardChildren();
  syncBuiltinESMExports();
}
