import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline/promises';

import { atTerminal, outputOf, SetupError, succeeds, which } from './shell.mjs';
import { ROOT } from './sources.mjs';

const isMac = process.platform === 'darwin';
const PLAYWRIGHT = [process.execPath, join(ROOT, 'node_modules/playwright-core/cli.js')];
const APT_GET = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-q', '-o', 'DPkg::Lock::Timeout=300'];

function hasVersioned(parent, name, file) {
  return existsSync(parent) && readdirSync(parent).some((it) => name.test(it) && existsSync(join(parent, it, file)));
}

/** Ubuntu's Chromium packages only install a snap, which neither runs in containers nor sees our temporary folders. */
function isUbuntu() {
  return existsSync('/etc/os-release') && /^ID="?ubuntu"?$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

function hasPostgres() {
  const brewFolders = ['/opt/homebrew/opt', '/usr/local/opt', '/home/linuxbrew/.linuxbrew/opt'];
  return (
    which('initdb') ||
    hasVersioned('/usr/lib/postgresql', /^(1[4-9]|[2-9]\d)$/, 'bin/initdb') ||
    hasVersioned('/usr', /^pgsql-/, 'bin/initdb') ||
    brewFolders.some((folder) => hasVersioned(folder, /^postgresql/, 'bin/initdb'))
  );
}

function hasBrowser() {
  const names = ['chromium-headless-shell', 'google-chrome', 'google-chrome-stable'];
  const downloads = process.env.PLAYWRIGHT_BROWSERS_PATH || join(homedir(), '.cache/ms-playwright');
  return (
    [...names, ...(isUbuntu() ? [] : ['chromium', 'chromium-browser'])].some(which) ||
    ['Google Chrome', 'Chromium'].some((name) => existsSync(`/Applications/${name}.app`)) ||
    hasVersioned(downloads, /^chromium-\d+$/, 'INSTALLATION_COMPLETE')
  );
}

const PROGRAMS = {
  postgres: { title: 'PostgreSQL', isPresent: hasPostgres, apt: ['postgresql'], brew: 'postgresql@17' },
  redis: {
    title: 'Redis',
    isPresent: () => which('redis-server') || which('valkey-server'),
    apt: ['redis-server'],
    brew: 'redis',
  },
  browser: { title: 'Chromium', isPresent: hasBrowser, apt: ['chromium'], brew: 'google-chrome' },
  xvfb: { title: 'Xvfb', isPresent: () => isMac || which('Xvfb'), apt: ['xvfb', 'xauth'] },
  git: { title: 'Git', isPresent: () => which('git'), apt: ['git'], brew: 'git' },
};

const titles = (needs) => needs.map((need) => PROGRAMS[need].title).join(', ');

export function missingPrograms(needs) {
  return needs.filter((need) => !PROGRAMS[need].isPresent());
}

async function confirm(question) {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [Y/n] `).catch(() => 'no');
  terminal.close();
  return /^(y|yes|д|да|)$/i.test(answer.trim());
}

function installWithApt(missing) {
  const sudo = process.getuid() === 0 ? [] : ['sudo', ...(atTerminal ? [] : ['-n'])];
  const download = missing.includes('browser') && isUbuntu();
  const packages = missing.filter((need) => !(download && need === 'browser')).flatMap((need) => PROGRAMS[need].apt);
  // One unreachable source fails the update, though the others may have all that we need.
  succeeds([...sudo, ...APT_GET, 'update']);
  if (packages.includes('chromium') && outputOf(['apt-cache', 'pkgnames', 'chromium-headless-shell'])) {
    packages.push('chromium-headless-shell');
  }
  if (
    packages.length > 0 &&
    !succeeds([...sudo, ...APT_GET, 'install', '-y', '--no-install-recommends', ...packages])
  ) {
    throw new SetupError(`Could not install ${titles(missing)}. Run as root: apt-get install ${packages.join(' ')}`);
  }
  if (download && succeeds([...sudo, ...PLAYWRIGHT, 'install-deps', 'chromium'])) {
    succeeds([...PLAYWRIGHT, 'install', 'chromium']);
  }
}

function installWithBrew(missing) {
  for (const need of missing) succeeds(['brew', 'install', PROGRAMS[need].brew]);
}

export async function installPrograms(missing) {
  const byHand = 'Install that yourself (see docs/install.md), then repeat the command.';
  const manager = isMac ? 'brew' : 'apt-get';
  if (!which(manager)) throw new SetupError(`Missing: ${titles(missing)}, and there is no ${manager} here. ${byHand}`);
  if (atTerminal && !(await confirm(`Zamer needs ${titles(missing)}. Install with ${manager}?`))) {
    throw new SetupError(`Missing: ${titles(missing)}. ${byHand}`);
  }
  console.error(`Installing ${titles(missing)}…`);
  (isMac ? installWithBrew : installWithApt)(missing);
  const left = missingPrograms(missing);
  if (left.length > 0) throw new SetupError(`Still missing: ${titles(left)}. ${byHand}`);
}
