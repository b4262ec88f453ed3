import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual, parseArgs } from 'node:util';

import { startPostgres, startRedis } from '../../apps/cli/src/services/index.ts';
import { DEMO_LIST, type Sandbox, startSandbox } from '../../apps/sandbox/src/index.ts';
import { type Engine, ENGINES } from './engines.ts';

const IMAGES = { core: 'localhost/zamer-core', browser: 'localhost/zamer-browser' };
const WORKERS = { catalog: 'browser', card: 'browser', validation: 'core', proxy: 'core' } as const;
const DEADLINE_MS = 600_000;

type Row = Record<'articulum' | 'offers' | 'minPrice' | 'medianPrice', unknown>;

const figuresOf = ({ offers, minPrice, medianPrice }: Omit<Row, 'articulum'>) => [offers, minPrice, medianPrice];

function buildImages({ program }: Engine, root: string, base: string | undefined): void {
  for (const [target, tag] of Object.entries(IMAGES)) {
    const flags = [
      '--file',
      'infra/Dockerfile',
      '--target',
      target,
      ...(base ? ['--build-arg', `NODE_IMAGE=${base}`] : []),
    ];
    const { status } = spawnSync(program, ['build', '--tag', tag, ...flags, '.'], {
      cwd: root,
      stdio: ['ignore', 2, 2],
    });
    if (status !== 0) throw new Error(`The ${target} image was not built.`);
  }
}

/** Returns the numbers whose figures differ from the sandbox's right answers. */
async function takeList(engine: Engine, sandbox: Sandbox, flags: string[], closers: (() => unknown)[]) {
  function start(image: keyof typeof IMAGES, command: string[]): ChildProcess {
    const container = engine.open(IMAGES[image], flags, command);
    const child = spawn(engine.program, container.args, { stdio: ['ignore', 'pipe', 2], detached: true });
    const ended = once(child, 'close');
    closers.push(async () => {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, 'SIGTERM');
      await ended;
      container.remove();
    });
    return child;
  }
  async function zamer(...args: string[]): Promise<unknown> {
    return JSON.parse(await text(start('core', ['zamer', ...args]).stdout!));
  }

  const workers = Object.entries(WORKERS).map(([role, image]) =>
    start(image, ['node', `/opt/zamer/dist/${role}-worker.js`]),
  );
  await zamer('enqueue', 'list.txt', '--json');
  for (const deadline = Date.now() + DEADLINE_MS; ; await setTimeout(10_000)) {
    const { run, articulums } = (await zamer('report', '--summary-only')) as {
      run: { status: string };
      articulums: Row[];
    };
    if (workers.some(({ exitCode }) => exitCode !== null)) throw new Error('A worker has ended.');
    if (Date.now() > deadline) throw new Error('The run did not finish in time.');
    if (run.status !== 'finished') continue;
    return DEMO_LIST.filter(
      (number, at) => !isDeepStrictEqual(figuresOf(articulums[at]!), figuresOf(sandbox.answer(number))),
    );
  }
}

export async function main(args: string[], folder: string, root: string): Promise<number> {
  const options = { engine: { type: 'string' }, base: { type: 'string' }, 'no-build': { type: 'boolean' } } as const;
  const { values } = parseArgs({ args, options });
  const engine = ENGINES[values.engine ?? (spawnSync('buildah', ['version']).status === 0 ? 'buildah' : 'docker')];
  if (!engine) throw new Error('Give --engine buildah or docker.');
  if (!values['no-build']) buildImages(engine, root, values.base);

  const closers: (() => unknown)[] = [];
  try {
    const [postgres, redis, sandbox] = [await startPostgres(), await startRedis(), await startSandbox()];
    closers.push(() => Promise.all([postgres.dispose(), redis.dispose(), sandbox.close()]));
    const files = join(folder, 'files');
    mkdirSync(files);
    writeFileSync(join(files, 'list.txt'), DEMO_LIST.join('\n'));
    // The images' own user reads them.
    for (const path of [folder, files, join(files, 'list.txt')]) chmodSync(path, 0o755);
    const settings = {
      DATABASE_URL: postgres.url,
      REDIS_URL: redis.url,
      AVITO_BASE_URL: sandbox.url,
      ZAMER_LOOPBACK_ONLY: 'true',
      REQUESTS_PER_MINUTE: '0',
      PROXY_REQUESTS_PER_MINUTE: '0',
      LOG_LEVEL: 'warn',
    };
    const flags = [
      '--volume',
      `${files}:/files:ro`,
      ...Object.entries(settings).flatMap((pair) => ['--env', pair.join('=')]),
    ];
    const wrong = await takeList(engine, sandbox, flags, closers);
    console.log(
      `${DEMO_LIST.length - wrong.length} of ${DEMO_LIST.length} numbers have the right figures. ${wrong.join(' ')}`.trim(),
    );
    return wrong.length === 0 ? 0 : 1;
  } finally {
    for (const close of closers.toReversed()) await close();
  }
}
