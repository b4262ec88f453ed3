import { mkdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** What systems.mjs asks of this process. */
export const job = JSON.parse(readFileSync(process.argv[2], 'utf8'));

/** For rivals without a queue of their own. Stores each page's listings as Crawlee's dataset does, a file a page. */
export async function runWorkers(startWorker) {
  mkdirSync(job.results, { recursive: true });
  const queue = job.urls.entries();
  async function work(proxyUrl) {
    const worker = await startWorker(proxyUrl);
    for (const [nth, url] of queue) {
      await writeFile(join(job.results, `${nth}.json`), JSON.stringify({ url, listings: await worker.read(url) }));
    }
    await worker.close();
  }
  await Promise.all(job.proxyUrls.map(work));
}
