import { access } from './catalogs/access.ts';
import { alerts } from './catalogs/alerts.ts';
import { api } from './catalogs/api.ts';
import { backup } from './catalogs/backup.ts';
import { challenges } from './catalogs/challenges.ts';
import { dashboard } from './catalogs/dashboard.ts';
import { evidence } from './catalogs/evidence.ts';
import { exits } from './catalogs/exits.ts';
import { figures } from './catalogs/figures.ts';
import { filterFiles } from './catalogs/filter-files.ts';
import { inputFiles } from './catalogs/input-files.ts';
import { listPages } from './catalogs/list-pages.ts';
import { listValues } from './catalogs/list-values.ts';
import { lists } from './catalogs/lists.ts';
import { llm } from './catalogs/llm.ts';
import { morning } from './catalogs/morning.ts';
import { pageWordings } from './catalogs/page-wordings.ts';
import { ordering } from './catalogs/ordering.ts';
import { partPages } from './catalogs/part-pages.ts';
import { reasons } from './catalogs/reasons.ts';
import { reportColumns } from './catalogs/report-columns.ts';
import { reportFiles } from './catalogs/report-files.ts';
import { reports } from './catalogs/reports.ts';
import { repricing } from './catalogs/repricing.ts';
import { runPages } from './catalogs/run-pages.ts';
import { runs } from './catalogs/runs.ts';
import { services } from './catalogs/services.ts';
import { settingLabels } from './catalogs/setting-labels.ts';
import { settings } from './catalogs/settings.ts';
import { sourcePages } from './catalogs/source-pages.ts';
import { sources } from './catalogs/sources.ts';
import { spotChecks } from './catalogs/spot-checks.ts';
import { status } from './catalogs/status.ts';
import { terminal } from './catalogs/terminal.ts';
import { watching } from './catalogs/watching.ts';
import { waysOut } from './catalogs/ways-out.ts';

export const CATALOG = {
  ...access,
  ...alerts,
  ...api,
  ...backup,
  ...challenges,
  ...dashboard,
  ...evidence,
  ...exits,
  ...figures,
  ...filterFiles,
  ...inputFiles,
  ...listPages,
  ...lists,
  ...listValues,
  ...llm,
  ...morning,
  ...pageWordings,
  ...ordering,
  ...partPages,
  ...reasons,
  ...reportColumns,
  ...reportFiles,
  ...reports,
  ...repricing,
  ...runPages,
  ...runs,
  ...services,
  ...settingLabels,
  ...settings,
  ...sourcePages,
  ...sources,
  ...spotChecks,
  ...status,
  ...terminal,
  ...watching,
  ...waysOut,
};

export type Code = keyof typeof CATALOG;
