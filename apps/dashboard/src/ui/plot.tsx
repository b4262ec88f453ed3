import { Card } from './blocks.tsx';
import { useReader } from './context.ts';

const source = (svg: string) => `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;

/** As an image, a plot keeps its own inline styles, which the page's policy forbids. `narrow` is the one for a phone. */
export function Plot({ title, svg, narrow }: { title: string; svg: string; narrow?: string }) {
  const { t } = useReader();
  if (!svg) return null;
  return (
    <Card title={title}>
      <picture class={narrow ? 'plot wide' : 'plot'}>
        {narrow && <source media="(max-width: 760px)" srcset={source(narrow)} />}
        <img alt={t('parts.plot', { title })} src={source(svg)} />
      </picture>
    </Card>
  );
}
