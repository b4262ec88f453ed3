import { moscowTimeText } from '@zamer/files';
import type { HistoryPoint } from '@zamer/store';
import { init } from 'echarts';

const LINES = [
  { name: 'Median', field: 'medianPrice', color: '#1d4ed8' },
  { name: 'Minimum', field: 'minPrice', color: '#15803d' },
] as const;

/** An SVG of an articulum's prices run by run, or '' until two runs have priced it. */
export function historyPlot(newestFirst: HistoryPoint[]): string {
  const runs = newestFirst.filter(({ comparable }) => comparable).reverse();
  if (runs.filter(({ minPrice }) => minPrice !== null).length < 2) return '';
  const chart = init(null, null, { renderer: 'svg', ssr: true, width: 460, height: 140 });
  try {
    chart.setOption({
      animation: false,
      textStyle: { fontFamily: 'sans-serif' },
      grid: { left: 56, right: 16, top: 28, bottom: 22 },
      legend: { top: 0, itemHeight: 8 },
      xAxis: { type: 'category', data: runs.map(({ observedAt }) => moscowTimeText(observedAt!).slice(0, 10)) },
      yAxis: { type: 'value', scale: true, splitNumber: 3, axisLabel: { hideOverlap: true } },
      series: LINES.map(({ name, field, color }) => ({
        type: 'line',
        name,
        color,
        data: runs.map((run) => run[field]),
      })),
    });
    return chart.renderToSVGString();
  } finally {
    chart.dispose();
  }
}
