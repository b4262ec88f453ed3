import { readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';

/** USER_HZ, which Linux fixes whatever the kernel's own tick. */
const TICKS_PER_SECOND = 100;
const CPU_LOOK_MS = 100;
const MEMORY_LOOK_MS = 500;

interface Stat {
  parentPid: number;
  startedAt: number;
  /** CPU-seconds. */
  own: number;
  reaped: number;
}

interface Member extends Stat {
  pid: number;
  kind: string;
  children: Member[];
  ended: boolean;
}

type ByKind = Record<string, number>;

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function readStat(pid: number): Stat | null {
  const text = readProc(pid, 'stat');
  if (text === '') return null;
  const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
  const seconds = (at: number) => (Number(fields[at]) + Number(fields[at + 1])) / TICKS_PER_SECOND;
  return { parentPid: Number(fields[1]), startedAt: Number(fields[19]), own: seconds(11), reaped: seconds(13) };
}

function kindOf(command: string): string {
  const [program = ''] = command.split(/[\0 ]/);
  if (command.startsWith(process.execPath)) return 'node';
  if (/postgres/.test(program)) return 'postgres';
  if (/redis|valkey/.test(program)) return 'redis';
  if (!/chrom|headless/.test(program)) return 'other';
  if (command.includes('NetworkService')) return 'chromium network';
  const type = /--type=([a-z]+)/.exec(command)?.[1] ?? 'browser';
  // The zygote does little itself: what it reaps are renderers.
  return `chromium ${type === 'zygote' ? 'renderer' : type}`;
}

/** The children that a process has waited for. An orphan's time goes to init instead. */
const reapedBy = ({ pid, children }: Member) => children.filter(({ ended, parentPid }) => ended && parentPid === pid);

/**
 * Every process counts as it was last seen. The kernel also adds an ended child's time to the parent that waits for it,
 * and the excess there is what the looks missed: last moments, and children too brief to be seen.
 */
function unseenTime(member: Member): number {
  return Math.max(0, member.reaped - sum(reapedBy(member).map(totalTime)));
}

function totalTime(member: Member): number {
  return member.own + Math.max(member.reaped, sum(reapedBy(member).map(totalTime)));
}

/** Follows a process and all its descendants through /proc, until `stop`. */
export class ProcessTree {
  /** Called with each reading of the tree's proportional set size, in bytes by kind of process. */
  onMemory: (bytes: ByKind) => void = () => {};
  peakBytes = 0;
  readonly #members: Member[] = [];
  readonly #living = new Map<number, Member>();
  #strangers = new Set<number>();
  readonly #timers: NodeJS.Timeout[];
  #weighing: Promise<void> | null = null;

  constructor(rootPid: number) {
    const stat = readStat(rootPid);
    if (stat) this.#adopt(rootPid, stat);
    this.#timers = [setInterval(() => this.#look(), CPU_LOOK_MS), setInterval(() => void this.weigh(), MEMORY_LOOK_MS)];
  }

  /** CPU-seconds so far, by kind of process. */
  cpuSeconds(): ByKind {
    this.#look();
    const seconds: ByKind = {};
    for (const member of this.#members) {
      seconds[member.kind] = (seconds[member.kind] ?? 0) + member.own + unseenTime(member);
    }
    return seconds;
  }

  weigh(): Promise<void> {
    return (this.#weighing ??= this.#readMemory().finally(() => (this.#weighing = null)));
  }

  stop(): void {
    this.#timers.forEach(clearInterval);
  }

  async #readMemory(): Promise<void> {
    const bytes: ByKind = {};
    // A copy, since processes come and go between the reads.
    for (const [pid, { kind }] of new Map(this.#living)) {
      const rollup = await readFile(`/proc/${pid}/smaps_rollup`, 'utf8').catch(() => '');
      bytes[kind] = (bytes[kind] ?? 0) + 1024 * Number(/^Pss:\s+(\d+)/m.exec(rollup)?.[1] ?? 0);
    }
    this.peakBytes = Math.max(this.peakBytes, sum(Object.values(bytes)));
    this.onMemory(bytes);
  }

  #adopt(pid: number, stat: Stat): void {
    const member: Member = { ...stat, pid, kind: kindOf(readProc(pid, 'cmdline')), children: [], ended: false };
    this.#living.get(stat.parentPid)?.children.push(member);
    this.#members.push(member);
    this.#living.set(pid, member);
  }

  #look(): void {
    // Parents are read before their children, so a child that ends in between is not counted twice.
    for (const [pid, member] of this.#living) {
      const stat = readStat(pid);
      if (stat?.startedAt === member.startedAt) {
        const command = readProc(pid, 'cmdline');
        Object.assign(member, stat, command && { kind: kindOf(command) });
      } else {
        member.ended = true;
        this.#living.delete(pid);
      }
    }

    const pids = readdirSync('/proc').map(Number).filter(Number.isInteger);
    const newcomers = pids
      .filter((pid) => !this.#living.has(pid) && !this.#strangers.has(pid))
      .flatMap((pid) => {
        const stat = readStat(pid);
        return stat ? { pid, stat } : [];
      })
      .sort((a, b) => a.stat.startedAt - b.stat.startedAt);
    for (const { pid, stat } of newcomers) if (this.#living.has(stat.parentPid)) this.#adopt(pid, stat);
    this.#strangers = new Set(pids.filter((pid) => !this.#living.has(pid)));
  }
}
