import type { Role } from '@zamer/fleet';

/** The proxy role is first: it loads the pool, and must do so before any other role could go direct. */
const APPS = {
  proxy: () => import('@zamer/proxy-worker'),
  catalog: () => import('@zamer/catalog-worker'),
  card: () => import('@zamer/card-worker'),
  validation: () => import('@zamer/validation-worker'),
};

export type RoleChoice = keyof typeof APPS | 'all';

export function loadRoles(choice: RoleChoice): Promise<Role[]> {
  const apps = choice === 'all' ? Object.values(APPS) : [APPS[choice]];
  return Promise.all(apps.map(async (load) => (await load()).role));
}
