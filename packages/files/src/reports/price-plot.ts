import { createRequire } from 'node:module';
import type { ListingReport } from '@zamer/domain';
import type * as ECharts from 'echarts';
import type { Language } from './options.ts';
import { say } from './words.ts';

export type PlottedListing = Pick<ListingReport, 'keep' | 'confirmed' | 'unitPrice' | 'repeatOf'>;

/** Beyond this spread a linear axis would press the real offers into one spot. */
const LOG_AXIS_RATIO = 20;

/** From the bottom up. */
const ROWS = [
  { verdict: 'rejected', symbol: 'diamond', color: '#c2410c' },
  { verdict: 'kept', symbol: 'triangle', color: '#64748b' },
  { verdict: 'confirmed', symbol: 'circle', color: '#15803d' },
] as const;

const verdictOf = ({ keep, confirmed }: PlottedListing) => (!keep ? 'rejected' : confirmed ? 'confirmed' : 'kept');

/** Points take turns at these offsets from their row, so that equal prices do not hide each other. */
const OFFSETS_PX = [0, -7, 7, -3.5, 3.5];

let echarts: typeof ECharts | undefined;

/** An SVG of confirmed, merely kept and rejected prices a piece, or '' when there is none. It holds no text but our own. */
export function pricePlot(listings: readonly PlottedListing[], lang: Language): string {
  const counted = listings.filter((listing) => listing.keep !== null && !(listing.keep && listing.repeatOf));
  const rows = ROWS.map((row) => ({
    ...row,
    prices: counted
      .filter((listing) => verdictOf(listing) === row.verdict)
      .flatMap(({ unitPrice }) => (unitPrice !== null && unitPrice > 0 ? unitPrice : []))
      .sort((a, b) => a - b),
  }));
  const all = rows.flatMap((row) => row.prices).sort((a, b) => a - b);
  const [least, most] = [all[0], all.at(-1)];
  if (least === undefined || most === undefined) return '';

  const logarithmic = most / least > LOG_AXIS_RATIO;
  const tick = new Intl.NumberFormat(lang, {
    notation: most < 1e5 ? 'standard' : 'compact',
    maximumSignificantDigits: 6,
  });

  // Loading echarts is slow, and most commands draw nothing.
  echarts ??= createRequire(import.meta.url)('echarts') as typeof ECharts;
  const chart = echarts.init(null, null, { renderer: 'svg', ssr: true, width: 480, height: 160 });
  try {
    chart.setOption({
      animation: false,
      textStyle: { fontFamily: 'sans-serif' },
      grid: { left: 140, right: 30, top: 6, bottom: 46 },
      xAxis: {
        type: logarithmic ? 'log' : 'value',
        scale: true,
        splitNumber: 4,
        name: say(logarithmic ? 'plot.log_axis' : 'column.unitPrice', lang),
        nameLocation: 'middle',
        nameGap: 28,
        axisLine: { onZero: false },
        axisLabel: { formatter: (value: number) => tick.format(value), hideOverlap: true },
      },
      yAxis: {
        type: 'category',
        data: rows.map(({ verdict, prices }) => say(`plot.${verdict}`, lang, { n: prices.length })),
        axisLine: { show: false },
        axisTick: { show: false },
        axisLabel: { margin: 12 },
      },
      series: rows.map(({ symbol, color, prices }, row) => ({
        type: 'scatter',
        silent: true,
        symbol,
        symbolSize: 10,
        itemStyle: { color, opacity: 0.7 },
        data: prices.map((price, index) => ({
          value: [price, row],
          symbolOffset: [0, OFFSETS_PX[index % OFFSETS_PX.length]],
        })),
      })),
    });
    return chart.renderToSVGString();
  } finally {
    chart.dispose();
  }
}
