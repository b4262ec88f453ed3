import { createFetcher, createProbe } from '@zamer/browser';
import { cardRole } from '@zamer/fleet';

export const role = cardRole({ createFetcher, createProbe });
