import { mkdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** What systems.ts asks of this process. */
export interface Job {
  urls: string[];
  proxyUrls: string[];
  concurrency: number;
  launchOptions: { executablePath: string; args: string[] };
  /** The folder for a `Stored` file for each page. */
  results: string;
  /** The addresses are those of cards, and not of searches. */
  cards: boolean;
}

export interface Stored {
  url: string;
  listings: object[];
}

interface Worker {
  read(url: string): Promise<object[]>;
  close(): Promise<void>;
}

export const job = JSON.parse(readFileSync(process.argv[2]!, 'utf8')) as Job;

/** For rivals without a queue of their own. Stores each page's listings as Crawlee's dataset does, a file a page. */
export async function runWorkers(startWorker: (proxyUrl: string) => Worker | Promise<Worker>): Promise<void> {
  mkdirSync(job.results, { recursive: true });
  const queue = job.urls.entries();
  async function work(proxyUrl: string): Promise<void> {
    const worker = await startWorker(proxyUrl);
    for (const [nth, url] of queue) {
      const page: Stored = { url, listings: await worker.read(url) };
      await writeFile(join(job.results, `${nth}.json`), JSON.stringify(page));
    }
    await worker.close();
  }
  await Promise.all(job.proxyUrls.map(work));
}
