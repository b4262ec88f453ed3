import { CERTAINTIES, type PartSummary, viewsForScore } from '@zamer/domain';
import { runWarnings } from '@zamer/files';
import type { Selection } from '@zamer/store';
import type { ComponentChildren } from 'preact';

import { CertaintyBadge, partPath } from '../parts/columns.tsx';
import { ViewLinks } from '../parts/saved-views.tsx';
import { NothingMeasured, WorkUnderWay } from '../parts/work.tsx';
import { Empty } from '../ui/blocks.tsx';
import { useOnward, useReader } from '../ui/context.ts';
import { Holds } from '../ui/holds.tsx';
import { Page } from '../ui/page.tsx';
import { Sparkline } from '../ui/sparkline.tsx';
import { WatchOffer, WatchSummary } from '../watching/notes.tsx';
import { type Morning, ROWS_SHOWN } from './facts.ts';
import { needsOf } from './needs.ts';

interface LineProps {
  part: PartSummary;
  history: readonly (number | null)[] | undefined;
  note: ComponentChildren;
  children: ComponentChildren;
}

function Line({ part, history = [], note, children }: LineProps) {
  return (
    <li>
      <div>
        <a href={useOnward()(partPath(part))}>
          <b>{part.articulum}</b>
        </a>
        {part.mark === 'starred' && <span class="caution"> ★</span>}
        <small>{[part.brand, part.name].filter(Boolean).join(' · ')}</small>
      </div>
      <Sparkline values={history} />
      <div class="figure">
        {children}
        <small>{note}</small>
      </div>
    </li>
  );
}

interface PanelProps {
  id: 'prices' | 'buys' | 'openings' | 'moved';
  count: string;
  path: string;
  pending?: boolean;
  children: ComponentChildren[];
}

function Panel({ id, count, path, pending, children }: PanelProps) {
  const { t } = useReader();
  return (
    <section class={children.length > 0 ? 'card' : 'card idle'} id={id}>
      <div class="spread">
        <h2>
          {t(`morning.${id}`)} {children.length > 0 && <span class="quiet">{count}</span>}
        </h2>
        {children.length > 0 && <a href={path}>{t(`morning.${id}.go`)} →</a>}
      </div>
      {children.length > 0 ? (
        <ul class="lines">{children}</ul>
      ) : (
        <p class="quiet">{t(pending ? 'morning.pending' : `morning.${id}.none`)}</p>
      )}
    </section>
  );
}

function Panels({ standouts: { buys, openings, moved }, changes, parts, trends, now }: Morning) {
  const { t, figure, roubles, percent, date } = useReader();
  const partsOf = ({ partIds }: Pick<Selection, 'partIds'>) => partIds.flatMap((id) => parts.get(id) ?? []);
  const whole = (amount: number | null) => roubles(amount && Math.round(amount));
  const doubt = (part: PartSummary) => part.certainty !== 'sure' && <CertaintyBadge row={part} now={now} />;
  return (
    <div class="panels">
      <Panel id="prices" count={figure(changes?.length ?? null)} path="/reprice" pending={!changes}>
        {(changes ?? []).slice(0, ROWS_SHOWN).flatMap(({ partId, oldPrice, newPrice, marginAfter }) =>
          partsOf({ partIds: [partId] }).map((part) => (
            <Line
              part={part}
              history={trends.get(partId)?.prices}
              note={t('morning.margin_after', { margin: whole(marginAfter) })}
            >
              {figure(oldPrice)} → <b>{roubles(newPrice)}</b>
            </Line>
          )),
        )}
      </Panel>
      <Panel id="buys" count={figure(buys.total)} path="/buy">
        {partsOf(buys).map((part) => (
          <Line
            part={part}
            history={trends.get(part.partId)?.demand}
            note={t('morning.buy_at', { cost: whole(part.cost), source: part.supplier ?? 'none' })}
          >
            {doubt(part)} {t('morning.margin')} <b>{whole(part.netMargin)}</b>
          </Line>
        ))}
      </Panel>
      <Panel id="moved" count={figure(moved.total)} path="/parts?moved=on">
        {partsOf(moved).map((part) => {
          const share = (100 * part.marketPrice!) / part.previousMarketPrice! - 100;
          return (
            <Line
              part={part}
              history={trends.get(part.partId)?.prices}
              note={t('morning.was', {
                price: roubles(part.previousMarketPrice),
                date: date(part.previousObservedAt!),
              })}
            >
              {doubt(part)}{' '}
              <span
                class={share < 0 ? 'caution' : 'gain'}
              >{`${share < 0 ? '↓' : '↑'} ${percent(Math.abs(share))}`}</span>{' '}
              <b>{roubles(part.marketPrice)}</b>
            </Line>
          );
        })}
      </Panel>
      <Panel id="openings" count={figure(openings.total)} path="/openings">
        {partsOf(openings).map((part) => (
          <Line
            part={part}
            history={trends.get(part.partId)?.demand}
            note={t('morning.views', { n: figure(viewsForScore(part)) })}
          >
            {t('morning.break_even')} <b>{whole(part.breakEvenPrice)}</b>
          </Line>
        ))}
      </Panel>
    </div>
  );
}

function Needs(morning: Morning) {
  const { t, say } = useReader();
  const needs = needsOf(morning);
  if (needs.length === 0) return null;
  return (
    <section class="notice needs" id="needs">
      <h2>{t('morning.needs')}</h2>
      <ul>
        {needs.map(({ text, path }) => (
          <li>
            <a href={path}>{say(text)}</a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Freshness({ standouts: { certainties, stale }, watch }: Morning) {
  const { t, figure } = useReader();
  return (
    <section class="card" id="freshness">
      <div class="spread">
        <h2>{t('morning.freshness')}</h2>
        <a href="/reparse">{t('reparse.title')} →</a>
      </div>
      <div class="row">
        {CERTAINTIES.filter((certainty) => certainties[certainty]).map((certainty) => (
          <a
            class={`chip ${certainty}`}
            href={`/parts?certainty=${certainty}`}
            title={t('parts.certainty_means', { certainty })}
          >
            {t(`certainty.${certainty}`)} <b>{figure(certainties[certainty]!)}</b>
          </a>
        ))}
      </div>
      {watch.allowance > 0 && <WatchSummary status={watch} />}
      {stale > 0 && <p class="quiet">{t('parts.revising', { n: stale })}</p>}
    </section>
  );
}

export function MorningPage(morning: Morning) {
  const { t, lang, time } = useReader();
  const { standouts, run, status, latest, sources, views, watch } = morning;
  const { measured, stale, latestAt, certainties } = standouts;
  return (
    <Page title={t('nav.morning')} refreshMs={!morning.changes ? 1500 : run || stale > 0 ? 5000 : 60_000}>
      <header class="spread">
        <div class="heading">
          <h1>{t('nav.morning')}</h1>
          {latestAt && (
            <p class="quiet">
              <a class="quiet" href="#freshness">
                {t('morning.as_of', { time: time(latestAt), n: measured, old: certainties.old ?? 0 })}
              </a>{' '}
              {latest?.settings.demo && (
                <span class="caution">{runWarnings({ demo: true, status: 'finished' }, lang)}</span>
              )}
            </p>
          )}
        </div>
        <ViewLinks views={views} />
      </header>
      {run ? (
        <WorkUnderWay {...{ run, status }} />
      ) : (
        <Holds holds={status.holds.filter(({ needsPerson }) => needsPerson)} />
      )}
      <Needs {...morning} />
      {measured > 0 && <Panels {...morning} />}
      {(measured > 0 || watch.allowance > 0) && <Freshness {...morning} />}
      {watch.allowance === 0 && watch.parts > 0 && <WatchOffer />}
      {measured === 0 && !run && sources.length === 0 && <NothingMeasured />}
      {measured === 0 && !run && sources.length > 0 && watch.allowance === 0 && (
        <Empty title={t('parts.nothing_title')}>
          <p>{t('morning.only_loaded')}</p>
          <a class="button primary" href="/upload">
            {t('nav.upload')}
          </a>
        </Empty>
      )}
    </Page>
  );
}
