import { createFetcher, createProbe, showChallenge } from '@zamer/browser';
import { cardRole } from '@zamer/fleet';

export const role = cardRole({ createFetcher, createProbe, showChallenge });
