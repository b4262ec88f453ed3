// Saves a made-up run of 30,000 articulums and 1,020,000 listings as the file named. docs/reports.md has the command.
import { statSync } from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { saveReport } from '../../src/reports/index.ts';
import { manyArticulums, report } from './sample.ts';

const path = process.argv[2];
const pauses = monitorEventLoopDelay();
pauses.enable();
await saveReport(report(manyArticulums(30_000, 34)), path);

const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
console.log({
  seconds: process.uptime(),
  cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
  peakMegabytes: (maxRSS * 1024) / 1e6,
  longestPauseMs: pauses.max / 1e6,
  fileMegabytes: statSync(path).size / 1e6,
});
