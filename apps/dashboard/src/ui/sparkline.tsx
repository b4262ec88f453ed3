import { useReader } from './context.ts';

const [WIDTH, HEIGHT, DOT] = [56, 18, 2];

/** A line that spans less than this share of its top is drawn flatter, so that a rouble does not look like a collapse. */
const LEAST_SPAN = 0.2;

/** A row's small history, oldest first. Unknown values are passed over. */
export function Sparkline({ values }: { values: readonly (number | null)[] }) {
  const { t, figure } = useReader();
  const known = values.flatMap((value, at) => (value === null ? [] : [{ value, at }]));
  const [first, last] = [known[0], known.at(-1)];
  if (!first || !last || first === last) return null;
  const [low, high] = [Math.min(...known.map(({ value }) => value)), Math.max(...known.map(({ value }) => value))];
  const span = Math.max(high - low, high * LEAST_SPAN) || 1;
  const points = known.map(({ value, at }) => [
    Math.round(DOT + ((WIDTH - 2 * DOT) * (at - first.at)) / (values.length - 1 - first.at)),
    Math.round(HEIGHT / 2 - ((HEIGHT - 2 * DOT) * (value - (low + high) / 2)) / span),
  ]);
  const [cx, cy] = points.at(-1)!;
  return (
    <svg class="sparkline" width={WIDTH} height={HEIGHT} role="img">
      <title>{t('page.trend', { values: known.map(({ value }) => figure(value)).join(' → ') })}</title>
      <polyline points={points.join(' ')} />
      <circle {...{ cx, cy }} r={DOT} />
    </svg>
  );
}
