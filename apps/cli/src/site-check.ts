import { createFetcher, createProbe, findBrowser, whyNoSandbox } from '@zamer/browser';
import type { Log } from '@zamer/domain';
import { readTextFile } from '@zamer/files';
import { checkSite, type Finding } from '@zamer/fleet';

import type { Session } from './session.ts';

const TOOLS = { createFetcher, createProbe, findBrowser, readTextFile, whyNoSandbox };

/** The checks of `doctor`, with this machine's browser. */
export function siteCheck(session: Session, log: Log) {
  return (articulum: string, stopping: AbortSignal): AsyncGenerator<Finding> =>
    checkSite({ ...session, log, stopping }, TOOLS, articulum);
}
