import { createFetcher, createProbe, showChallenge } from '@zamer/browser';
import { catalogRole } from '@zamer/fleet';

export const role = catalogRole({ createFetcher, createProbe, showChallenge });
