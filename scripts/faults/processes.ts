import { execFileSync } from 'node:child_process';

export interface ProcessEntry {
  pid: number;
  parent: number;
  /** With the id, tells a process from a later one that was given the same id. */
  started: string;
  command: string;
}

/** Zombies are left out: they have ended, and only wait for a parent to notice. */
function livingProcesses(): ProcessEntry[] {
  const table = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,lstart=,args='], {
    encoding: 'utf8',
    env: { PATH: process.env.PATH, LC_ALL: 'C' },
    maxBuffer: 2 ** 26,
  });
  return [...table.matchAll(/^\s*(\d+)\s+(\d+)\s+[^Z\s]\S*\s+((?:\S+\s+){4}\S+)\s+(.*)$/gm)].map(
    ([, pid, parent, started = '', command = '']) => ({ pid: Number(pid), parent: Number(parent), started, command }),
  );
}

/** Parents come before their children. */
export function descendantsOf(pid: number): ProcessEntry[] {
  const all = livingProcesses();
  const below = (parent: number): ProcessEntry[] =>
    all.filter((entry) => entry.parent === parent).flatMap((child) => [child, ...below(child.pid)]);
  return below(pid);
}

/** The main process of the browser that a worker drives. */
export function browserOf(pid: number): ProcessEntry | undefined {
  // A distribution's wrapper script has the same arguments, and comes first.
  return descendantsOf(pid).findLast(
    ({ command }) => command.includes('--remote-debugging-pipe') && !command.includes('--type='),
  );
}

export function survivors(entries: ProcessEntry[]): ProcessEntry[] {
  const identity = ({ pid, started }: ProcessEntry) => `${pid} ${started}`;
  const known = new Set(entries.map(identity));
  return livingProcesses().filter((entry) => known.has(identity(entry)));
}

/** False if it had already ended. */
export function signal(pid: number, name: NodeJS.Signals): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

export const kill = ({ pid }: ProcessEntry): boolean => signal(pid, 'SIGKILL');

/** Stops a process and all below it. Returns what lets them go on. */
export function freeze(pid: number): () => void {
  // The parent first, so that it starts no more children.
  signal(pid, 'SIGSTOP');
  const children = descendantsOf(pid);
  for (const child of children) signal(child.pid, 'SIGSTOP');
  let frozen = [...children.map((child) => child.pid), pid];
  return () => {
    for (const each of frozen) signal(each, 'SIGCONT');
    frozen = [];
  };
}
