import { isObject } from './state.ts';
import { webAddress } from './urls.ts';

/** The state gives each photo as addresses keyed by size, such as "640x480". The largest is taken. */
export function photosInState(images: unknown[], pageUrl: string | null): string[] {
  return photoAddresses(images.map(largest), pageUrl);
}

export function photoAddresses(links: unknown[], pageUrl: string | null): string[] {
  return links.flatMap((link) => webAddress(link, pageUrl) ?? []);
}

function largest(sizes: unknown): unknown {
  if (!isObject(sizes)) return sizes;
  let best: { width: number; link: unknown } | undefined;
  for (const [size, link] of Object.entries(sizes)) {
    const width = Number.parseInt(size, 10);
    if (link && width > (best?.width ?? 0)) best = { width, link };
  }
  return best?.link;
}
