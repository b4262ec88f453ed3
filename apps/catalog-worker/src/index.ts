import { createFetcher, createProbe } from '@zamer/browser';
import { catalogRole } from '@zamer/fleet';

export const role = catalogRole({ createFetcher, createProbe });
