import { validationRole } from '@zamer/fleet';

export const role = validationRole(async (report, output, lang) => {
  const { writeReport } = await import('@zamer/files');
  await writeReport(report, 'xlsx', output, { lang });
});
