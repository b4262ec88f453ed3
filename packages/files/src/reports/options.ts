import { extname } from 'node:path';
import { type ArticulumOutcome, type ArticulumSummary, InputError } from '@zamer/domain';
import { type Language, LANGUAGES, message } from '@zamer/messages';

export const REPORT_FORMATS = ['json', 'csv', 'xlsx', 'html'] as const;

export type ReportFormat = (typeof REPORT_FORMATS)[number];

export { type Language, LANGUAGES };

export const CONTENT_TYPES: Record<ReportFormat, string> = {
  json: 'application/json; charset=utf-8',
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  html: 'text/html; charset=utf-8',
};

/** Filters choose whole articulums. Both price bounds are inclusive, and apply to the cheapest offer. */
export interface ReportFilters {
  minOffers?: number;
  minPrice?: number;
  maxPrice?: number;
  outcomes?: ArticulumOutcome[];
  /** Only those whose search was not read to its end. */
  incomplete?: true;
}

export interface ReportOptions extends ReportFilters {
  lang?: Language;
  /** Leaves out the articulums' listings. */
  summaryOnly?: boolean;
}

export function formatOfFile(path: string): ReportFormat {
  const ending = extname(path).slice(1).toLowerCase();
  const format = REPORT_FORMATS.find((known) => known === ending);
  if (!format) throw new InputError(message('report.error.format', { path }));
  return format;
}

export function checkFilters({ minOffers, minPrice, maxPrice }: ReportFilters): void {
  const bounds = { '--min-offers': minOffers, '--min-price': minPrice, '--max-price': maxPrice };
  for (const [option, bound] of Object.entries(bounds)) {
    if (bound !== undefined && !(Number.isFinite(bound) && bound >= 0)) {
      throw new InputError(message('report.error.bound', { option, value: String(bound) }));
    }
  }
  if (minPrice !== undefined && maxPrice !== undefined && minPrice > maxPrice) {
    throw new InputError(message('report.error.bounds_crossed', { min: minPrice, max: maxPrice }));
  }
}

export function matches(
  summary: ArticulumSummary,
  { minOffers, minPrice, maxPrice, outcomes, incomplete }: ReportFilters,
): boolean {
  if (outcomes?.length && !outcomes.includes(summary.outcome)) return false;
  if (incomplete && !summary.incomplete) return false;
  if (summary.offers < (minOffers ?? 0)) return false;
  if (minPrice === undefined && maxPrice === undefined) return true;
  return summary.minPrice !== null && summary.minPrice >= (minPrice ?? 0) && summary.minPrice <= (maxPrice ?? Infinity);
}
