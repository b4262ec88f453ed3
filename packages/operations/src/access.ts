import { type Database, replaceDashboardKey } from '@zamer/store';

/** For a key that has leaked. A dashboard takes the new one when it next starts, and shuts out every browser that knew the old. */
export const renewDashboardKey = (db: Database): Promise<void> => replaceDashboardKey(db);
