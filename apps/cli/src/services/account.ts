import { spawnSync } from 'node:child_process';
import { lchownSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export interface Account {
  uid: number;
  gid: number;
}

const NOBODY: Account = { uid: 65_534, gid: 65_534 };

function lookUp(name: string): Account | undefined {
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(spawnSync('id', [flag, name], { encoding: 'utf8' }).stdout));
  return uid && gid ? { uid, gid } : undefined;
}

/** Whom a server runs as when we are root, which PostgreSQL refuses to be. Otherwise it runs as we do. */
export function serverAccount(name: string): Account | undefined {
  return process.getuid?.() === 0 ? (lookUp(name) ?? lookUp('nobody') ?? NOBODY) : undefined;
}

/** Children go first, so that the folder's own owner shows that an earlier pass was finished. */
export function handOver(path: string, account: Account | undefined): void {
  if (!account) return;
  const stats = lstatSync(path);
  if (stats.uid === account.uid) return;
  if (stats.isDirectory()) for (const entry of readdirSync(path)) handOver(join(path, entry), account);
  lchownSync(path, account.uid, account.gid);
}
