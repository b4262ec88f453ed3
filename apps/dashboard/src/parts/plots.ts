/** Each plot is an SVG, or '' while it has too little to show. */
import { isDeepStrictEqual } from 'node:util';

import {
  type Certainty,
  certaintyOf,
  FIGURES,
  labelOf,
  type ListedFigure,
  type PartSummary,
  viewsForScore,
} from '@zamer/domain';
import type { HistoryPoint } from '@zamer/store';
import { type EChartsOption, init } from 'echarts';

import type { Reader } from '../reader.ts';

const [BLUE, GREEN, AMBER, GREY] = ['#1d4ed8', '#15803d', '#b45309', '#5b6678'];

function draw(width: number, height: number, option: EChartsOption): string {
  const chart = init(null, null, { renderer: 'svg', ssr: true, width, height });
  try {
    chart.setOption({
      animation: false,
      textStyle: { fontFamily: 'sans-serif' },
      legend: { top: 0, itemHeight: 8 },
      ...option,
    });
    return chart.renderToSVGString();
  } finally {
    chart.dispose();
  }
}

type Line = [figure: ListedFigure, color: string];

function overTime(history: readonly HistoryPoint[], lines: Line[], { say, date, figure }: Reader): string {
  const points = history.filter(({ comparable }) => comparable);
  if (points.filter((point) => lines.some(([name]) => point[name] !== null)).length < 2) return '';
  return draw(500, 194, {
    grid: { left: 56, right: 36, top: 44, bottom: 24 },
    xAxis: {
      type: 'time',
      splitNumber: 3,
      axisLabel: { formatter: (time: number) => date(new Date(time)), hideOverlap: true },
    },
    yAxis: {
      type: 'value',
      scale: lines.every(([name]) => FIGURES[name].kind === 'money'),
      splitNumber: 3,
      axisLabel: { formatter: figure, hideOverlap: true },
    },
    series: lines.map(([name, color]) => ({
      type: 'line',
      name: say(labelOf(name)),
      color,
      data: points.map((point) => [point.observedAt, point[name]]),
    })),
  });
}

export const priceHistoryPlot = (history: readonly HistoryPoint[], reader: Reader) =>
  overTime(
    history,
    [
      ['medianPrice', BLUE],
      ['minPrice', AMBER],
      ['marketPrice', GREEN],
    ],
    reader,
  );

export const demandHistoryPlot = (history: readonly HistoryPoint[], reader: Reader) =>
  overTime(
    history,
    [
      ['viewsPerDay', BLUE],
      ['genuineViewsPerDay', GREEN],
    ],
    reader,
  );

const LABELLED = 6;

interface Point {
  certainty: Certainty;
  value: (number | null)[];
  name?: string;
}

function scatter(points: readonly Point[], { t, say, figure }: Reader, width: number): string {
  const kinds = [
    ['sure', GREEN, 'circle'],
    ['thin', BLUE, 'diamond'],
    ['old', GREY, 'rect'],
    ['doubtful', AMBER, 'triangle'],
  ] as const;
  const axis = { type: 'value', splitNumber: 4, axisLabel: { formatter: figure, hideOverlap: true } } as const;
  const label = { show: true, position: 'top', fontSize: 11 } as const;
  return draw(width, 220, {
    legend: { top: 0, right: 0, itemHeight: 9, itemWidth: 9 },
    grid: { left: 60, right: 48, top: 40, bottom: 42 },
    xAxis: {
      ...axis,
      name: say(labelOf('genuineViewsPerDay')),
      nameLocation: 'middle',
      nameGap: 26,
      axisLine: { onZero: true },
    },
    yAxis: { ...axis, name: say(labelOf('netMargin')) },
    series: kinds
      .map(([certainty, color, symbol]) => ({
        type: 'scatter' as const,
        name: t(`certainty.${certainty}`),
        color,
        symbol,
        symbolSize: 9,
        labelLayout: { hideOverlap: true },
        data: points
          .filter((point) => point.certainty === certainty)
          .map(({ value, name }) => (name ? { value, label: { ...label, formatter: () => name } } : value)),
      }))
      .filter(({ data }) => data.length > 0),
  });
}

/** By language and width. The page refreshes itself while its best parts seldom change, and drawing is most of its work. */
const lastDrawn = new Map<string, { points: Point[]; svg: string }>();

/** Margin against demand. `parts` are best first, and the first few are named. */
export function marginPlot(parts: readonly PartSummary[], now: Date, reader: Reader, width: number): string {
  const points = parts
    .filter((part) => part.score !== null)
    .map((part, place) => ({
      certainty: certaintyOf(part, now),
      value: [viewsForScore(part), part.netMargin],
      name: place < LABELLED ? part.number : undefined,
    }));
  if (points.length < 2) return '';
  const key = `${reader.lang} ${width}`;
  const last = lastDrawn.get(key);
  const svg = last && isDeepStrictEqual(last.points, points) ? last.svg : scatter(points, reader, width);
  lastDrawn.set(key, { points, svg });
  return svg;
}
