import { readFileSync } from 'node:fs';

import { OperatorError } from '@zamer/domain';
import { type Message, message } from '@zamer/messages';
import type { Browser } from 'playwright-core';

import { HOW_TO_INSTALL } from './executable.ts';
import { headline } from './faults.ts';
import { isHeadlessShell, type Launch, type Started, startHeadlessShell } from './headless-shell.ts';
import { linkProfile, newProfileFolder, removeDeadProfiles, removeProfile } from './profiles.ts';
import type { Reach } from './reach.ts';
import { ignore, LATE, unlessLate } from './waiting.ts';

const LAUNCH_MS = 45_000;
const PING_MS = 3000;
const CLOSE_MS = 3000;
const KILL_MS = 2000;

/** Playwright's summary of the refusals that it knows, and Chromium's own words for the others. */
const SANDBOX_REFUSED =
  /sandboxing failed|usable sandbox|SUID sandbox|new namespace|zygote_host|credentials\.cc|sys_chroot/i;

const ALWAYS = [
  // The direct exit is direct whatever HTTPS_PROXY says, and WebRTC cannot go around an exit's proxy.
  '--no-proxy-server',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-auto-reload',
  '--disable-domain-reliability',
  '--no-pings',
  '--disable-gpu',
];
const UNATTENDED = ['--disable-remote-fonts', '--block-new-web-contents'];

export interface LaunchOptions {
  executable: string;
  headless: boolean;
  /** A person will look at the pages. */
  attended: boolean;
  display: string | undefined;
  reach: Reach;
}

export interface Chromium {
  browser: Browser;
  /** Null when the browser runs in its own sandbox. */
  whyNoSandbox: Message | null;
  responds(): Promise<boolean>;
  /** Asks, then kills. */
  close(): Promise<void>;
  kill(): Promise<void>;
}

/** The browser, or a distribution's wrapper script, is started as the leader of a new process group. */
function processGroup(pid: number): number {
  if (process.platform !== 'linux') return pid;
  const stat = (id: number) => readFileSync(`/proc/${id}/stat`, 'utf8').split(') ').at(-1)!.split(' ').map(Number);
  const group = stat(pid)[2]!;
  // A browser in a container reports an id from its own namespace, which here may be anybody's.
  if (stat(group)[1] !== process.pid) throw new Error(`Process ${pid} is not our browser`);
  return group;
}

async function startWithPlaywright(launch: Launch, headless: boolean): Promise<Started> {
  const { chromium } = await import('playwright-core');
  const folder = newProfileFolder();
  const browser = await chromium
    .launch({
      ...launch,
      headless,
      artifactsDir: folder,
      ignoreDefaultArgs: ['--disable-popup-blocking'],
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    })
    .catch((error: unknown) => removeProfile(folder).then(() => Promise.reject(error)));
  await browser
    .newBrowserCDPSession()
    .then((control) => control.send('SystemInfo.getInfo'))
    .then(({ commandLine }) => linkProfile(folder, commandLine))
    .catch(ignore);
  return { browser, close: () => browser.close().finally(() => removeProfile(folder)) };
}

async function start(options: LaunchOptions, chromiumSandbox: boolean): Promise<Started> {
  const launch: Launch = {
    executablePath: options.executable,
    chromiumSandbox,
    args: [...ALWAYS, ...(options.attended ? [] : UNATTENDED), ...options.reach.switches],
    env: browserEnvironment(options.display),
    timeout: LAUNCH_MS,
  };
  if (!options.headless || !isHeadlessShell(options.executable)) return startWithPlaywright(launch, options.headless);
  // The CBOR pipe is experimental, and a later Chromium may drop it.
  return startHeadlessShell(launch).catch((error: unknown) =>
    SANDBOX_REFUSED.test(String(error)) ? Promise.reject(error) : startWithPlaywright(launch, true),
  );
}

/** Without a desktop, a healthy Chromium complains of D-Bus too. */
function complaintOf(error: unknown): string {
  const lines = Array.from(String(error).matchAll(/\[err\] (.+)/g), ([, line = '']) => line);
  return lines.find((line) => !/d-?bus/i.test(line)) ?? headline(error);
}

/** Only a start shows whether the kernel, the container and the program together allow the sandbox. */
async function startSafest(options: LaunchOptions): Promise<Started & Pick<Chromium, 'whyNoSandbox'>> {
  if (process.platform === 'linux' && process.getuid?.() === 0) {
    return { ...(await start(options, false)), whyNoSandbox: message('browser.noSandbox.root') };
  }
  try {
    return { ...(await start(options, true)), whyNoSandbox: null };
  } catch (error) {
    // A slow start or a crash is no reason to give the sandbox up.
    if (!SANDBOX_REFUSED.test(String(error))) throw error;
    return { ...(await start(options, false)), whyNoSandbox: message('browser.noSandbox.refused') };
  }
}

export async function launchChromium(options: LaunchOptions): Promise<Chromium> {
  await removeDeadProfiles().catch(ignore);
  const { browser, close, whyNoSandbox } = await startSafest(options).catch((error: unknown) => {
    const params = { program: options.executable, complaint: complaintOf(error), advice: HOW_TO_INSTALL };
    throw new OperatorError(message('browser.didNotStart', params), { cause: error });
  });
  const control = await browser.newBrowserCDPSession();
  const group = await control
    .send('SystemInfo.getProcessInfo')
    .then(({ processInfo }) => processGroup(processInfo.find(({ type }) => type === 'browser')!.id))
    .catch(ignore);

  // The temporary profile is removed once the process has ended, and `close` waits for that.
  let closing: Promise<void> | undefined;
  let ended = false;
  const askToClose = () => (closing ??= close().then(() => void (ended = true), ignore));
  async function kill() {
    const closed = askToClose();
    try {
      if (group && !ended) process.kill(-group, 'SIGKILL');
    } catch {
      // It ended by itself.
    }
    await unlessLate(KILL_MS, closed);
  }
  return {
    browser,
    whyNoSandbox,
    responds: () =>
      unlessLate(PING_MS, control.send('Browser.getVersion')).then(
        (reply) => reply !== LATE,
        () => false,
      ),
    close: async () => {
      if ((await unlessLate(CLOSE_MS, askToClose())) === LATE) await kill();
    },
    kill,
  };
}

/** The browser runs other people's scripts, so it gets none of our secrets. */
function browserEnvironment(display: string | undefined): NodeJS.ProcessEnv {
  const harmless = Object.entries(process.env).filter(
    ([name]) => !/PASSWORD|SECRET|TOKEN|_KEY|_URL$|PROXY/i.test(name),
  );
  return { ...Object.fromEntries(harmless), ...(display && { DISPLAY: display }) };
}
