import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, readSync, rmSync, statSync } from 'node:fs';

/**
 * A named pipe that tells whether any of its holders still lives. Nothing is ever written to it: a reader meets the
 * end of the file exactly when the last holder has closed it or died. Unlike a pid file, it cannot go stale.
 */
export class Lifeline {
  constructor(private readonly path: string) {}

  /** Returns a descriptor that holds the line, in this process and in any that inherits it. */
  hold(): number {
    if (!this.exists()) {
      this.remove();
      execFileSync('mkfifo', ['-m', '600', this.path], { stdio: 'pipe' });
    }
    return openSync(this.path, constants.O_RDWR);
  }

  /** Returns a descriptor on which a read lasts until nobody holds the line. The caller must be holding it. */
  watch(): number {
    return openSync(this.path, constants.O_RDONLY);
  }

  isHeld(): boolean {
    if (!this.exists()) return false;
    const reader = openSync(this.path, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      return readSync(reader, Buffer.alloc(1)) > 0;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return true;
      throw error;
    } finally {
      closeSync(reader);
    }
  }

  remove(): void {
    rmSync(this.path, { force: true });
  }

  private exists(): boolean {
    // Node's realpath consults the latest plain stat, and after one of a pipe it stops following links: the next import
    // from pnpm's linked packages would then load an empty module. A bigint stat has a buffer of its own.
    return statSync(this.path, { throwIfNoEntry: false, bigint: true })?.isFIFO() ?? false;
  }
}
