export { type ChallengeRequest, type ChallengeResult, type ChallengeSettings, openChallenge } from './challenge.ts';
export { showChallenge } from './window/show.ts';
export { whyNoSandbox } from './workers-browser.ts';
export { findBrowser } from './executable.ts';
export { createFetcher, type FetcherSettings } from './fetcher.ts';
export { createProbe, type ProbeSettings } from './probe.ts';
