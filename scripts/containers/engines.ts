import { execFileSync, spawnSync } from 'node:child_process';

export interface Engine {
  program: string;
  /** The arguments that run a command in a new container on the host's network, and what removes that container. */
  open(image: string, flags: string[], command: string[]): { args: string[]; remove(): void };
}

let opened = 0;

const containerName = () => `zamer-trial-${process.pid}-${++opened}`;

export const ENGINES: Record<string, Engine> = {
  buildah: {
    program: 'buildah',
    open(image, flags, command) {
      const name = containerName();
      execFileSync('buildah', ['from', '--pull=false', '--name', name, image], { stdio: 'ignore' });
      return {
        args: ['run', '--network', 'host', ...flags, name, '--', ...command],
        remove: () => void spawnSync('buildah', ['rm', name]),
      };
    },
  },
  docker: {
    program: 'docker',
    open(image, flags, [entry = '', ...rest]) {
      const name = containerName();
      return {
        args: ['run', '--init', '--name', name, '--network', 'host', ...flags, '--entrypoint', entry, image, ...rest],
        remove: () => void spawnSync('docker', ['rm', '--force', name]),
      };
    },
  },
};
