import { validationRole } from '@zamer/fleet';

export const role = validationRole(
  async (report, output, lang) => (await import('@zamer/files')).writeReport(report, 'xlsx', output, { lang }),
  async (...file) => (await import('@zamer/files')).readTextFile(...file),
);
