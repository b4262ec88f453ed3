import { createProbe } from '@zamer/browser';
import { readTextFile } from '@zamer/files';
import { proxyRole } from '@zamer/fleet';

export const role = proxyRole({ createProbe }, readTextFile);
