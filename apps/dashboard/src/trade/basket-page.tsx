import { type BasketLine, bySupplier, invoiceOf, longestLeadOf, ROUBLE, totalOf } from '@zamer/domain';
import { message } from '@zamer/messages';
import { type Basket, keyOfLines } from '@zamer/operations';

import { pageOf } from '../query.ts';
import { Card, Empty, Heading, Hidden, Tile } from '../ui/blocks.tsx';
import { useOnward, useReader, withQuery } from '../ui/context.ts';
import { Action, Field } from '../ui/forms.tsx';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { Margin, numberColumn, partColumn } from './columns.tsx';

function Limits({ budget, maxLeadDays }: Basket) {
  const { t } = useReader();
  return (
    <form class="row fields" method="post" action="/order/propose">
      <Field label={t('basket.budget')}>
        <input class="amount" inputMode="decimal" name="budget" value={budget ?? ''} required />
      </Field>
      <Field label={t('basket.maxLeadDays')}>
        <input
          class="amount"
          inputMode="numeric"
          name="maxLeadDays"
          value={maxLeadDays ?? ''}
          placeholder={t('basket.any')}
        />
      </Field>
      <button class="primary">{t('basket.propose')}</button>
    </form>
  );
}

function Addition() {
  const { t } = useReader();
  return (
    <form class="row fields" method="post" action="/order/add">
      <Field label={t('order.column.number')} grow>
        <input name="articulum" maxLength={100} required />
      </Field>
      <Field label={t('order.column.brand')}>
        <input class="amount" name="brand" maxLength={100} placeholder={t('basket.any')} />
      </Field>
      <Field label={t('order.quantity')}>
        <input class="amount" inputMode="numeric" name="quantity" placeholder={t('basket.least_quantity')} />
      </Field>
      <button>{t('basket.add')}</button>
    </form>
  );
}

function Suppliers({ lines: all }: Basket) {
  const { t } = useReader();
  const columns: Column<{ supplier: string; lines: BasketLine[] }>[] = [
    { header: message('order.supplier'), kind: 'prose', cell: ({ supplier }) => <b>{supplier}</b> },
    numberColumn(message('order.parts'), ({ lines }) => lines.length),
    {
      header: message('order.invoice'),
      kind: 'figure',
      cell: ({ lines }) =>
        invoiceOf(lines)
          .map((sum) => t('order.sum', sum))
          .join(' + '),
    },
    numberColumn(message('order.amount'), ({ lines }) => totalOf(lines)),
    numberColumn(message('order.leadDays'), ({ lines }) => longestLeadOf(lines)),
    {
      header: '',
      kind: 'buttons',
      cell: ({ supplier, lines }) => {
        const values = { supplier, seen: keyOfLines(lines) };
        return (
          <div class="row">
            <a class="button" href={withQuery('/order/workbook', values)}>
              {t('order.workbook')}
            </a>
            <Action path="/order/place" values={values} question={t('basket.place_question', { supplier })}>
              {t('basket.place')}
            </Action>
          </div>
        );
      },
    },
  ];
  return (
    <Card title={t('basket.by_supplier')}>
      <p class="quiet">{t('basket.by_supplier_hint')}</p>
      <Table columns={columns} rows={bySupplier(all)} counted />
    </Card>
  );
}

function useLineColumns({ suppliersOf }: Basket): Column<BasketLine>[] {
  const { t, figure, date } = useReader();
  return [
    partColumn(({ cautions, byHand }) => (
      <>
        {byHand && <small>{t('basket.by_hand')}</small>}
        {cautions.map((caution) => (
          <small class="caution">{t(`caution.${caution}`)}</small>
        ))}
      </>
    )),
    {
      header: message('order.supplier'),
      cell: ({ partId, articulum, supplier, listedAt }) => (
        <>
          <select name="supplier" aria-label={t('basket.supplier_of', { number: articulum })}>
            {suppliersOf(partId).map((each) => (
              <option selected={each === supplier}>{each}</option>
            ))}
          </select>
          <small>{t('basket.listed', { date: date(listedAt) })}</small>
        </>
      ),
    },
    {
      header: message('order.quantity'),
      cell: ({ partId, articulum, quantity, stock, minQuantity }) => (
        <>
          <Hidden values={{ part: partId }} />
          <input
            name="quantity"
            inputMode="numeric"
            pattern=" *\d{1,5} *"
            size={4}
            value={quantity}
            required
            aria-label={t('basket.quantity_of', { number: articulum })}
          />
          <small>
            {[
              (minQuantity ?? 1) > 1 && t('basket.least', { n: minQuantity! }),
              stock !== null && t('basket.has', { n: stock }),
            ]
              .filter(Boolean)
              .join(', ')}
          </small>
        </>
      ),
    },
    {
      header: message('order.cost'),
      kind: 'figure',
      cell: ({ cost, price, currency }) => (
        <>
          {figure(cost)}
          {(currency !== ROUBLE || price !== cost) && <small>{t('order.sum', { sum: price, currency })}</small>}
        </>
      ),
    },
    numberColumn(message('order.amount'), (line) => line.amount),
    numberColumn(message('order.leadDays'), (line) => line.leadDays),
    numberColumn(message('report.column.marketPrice'), (line) => line.marketPrice),
    { header: message('report.column.netMargin'), kind: 'figure', cell: (line) => <Margin of={line.netMargin} /> },
    numberColumn(message('report.column.score'), (line) => line.score),
    {
      header: '',
      kind: 'buttons',
      cell: ({ partId }) => (
        <button name="remove" value={partId} data-in-place>
          {t('basket.remove')}
        </button>
      ),
    },
  ];
}

function Lines({ basket, page }: { basket: Basket; page: number }) {
  const { t } = useReader();
  return (
    <Card title={t('basket.lines')} id="rows">
      <form class="stack" method="post" action={useOnward()('/order/edit', 'rows')}>
        {/* Enter presses a form's first button, which must not be one that takes a line out. */}
        <div class="scriptless">
          <button data-in-place data-on-change>
            {t('basket.save')}
          </button>
        </div>
        <Table columns={useLineColumns(basket)} {...pageOf(basket.lines, page)} counted />
      </form>
    </Card>
  );
}

export interface BasketProps {
  basket: Basket;
  page: number;
  hasSuppliers: boolean;
  /** How many parts have yet to take in a change. */
  stale: number;
}

export function BasketPage({ basket, page, hasSuppliers, stale }: BasketProps) {
  const { t, roubles } = useReader();
  const { lines, lost, budget } = basket;
  const total = totalOf(lines);
  const numbers =
    lost
      .slice(0, 20)
      .map(({ articulum }) => articulum)
      .join(', ') + (lost.length > 20 ? '…' : '');
  return (
    <Page title={t('basket.title')}>
      <Heading title={t('basket.title')} lead={t('basket.lead')}>
        {lines.length + lost.length > 0 && (
          <Action path="/order/empty" question={t('basket.empty_question')} look="danger">
            {t('basket.empty')}
          </Action>
        )}
      </Heading>
      {hasSuppliers ? (
        <div class="columns">
          <Card>
            <Limits {...basket} />
            {lines.length > 0 && <small>{t('basket.propose_hint')}</small>}
          </Card>
          {lines.length > 0 && (
            <Card>
              <dl class="tiles">
                <Tile label={t('basket.total')}>{roubles(total)}</Tile>
                <Tile label={t('basket.left')}>{roubles(budget === null ? null : budget - total)}</Tile>
                <Tile label={t('order.parts')}>{lines.length}</Tile>
              </dl>
            </Card>
          )}
        </div>
      ) : (
        <Empty title={t('basket.no_suppliers_title')}>
          <p>{t('basket.no_suppliers')}</p>
          <a class="button primary" href="/upload">
            {t('nav.upload')}
          </a>
        </Empty>
      )}
      {stale > 0 && <p class="notice">{t('parts.revising', { n: stale })}</p>}
      {budget !== null && total > budget && <p class="notice bad">{t('basket.over', { by: total - budget })}</p>}
      {lost.length > 0 && <p class="notice">{t('basket.lost', { numbers })}</p>}
      {lines.length > 0 && <Suppliers {...basket} />}
      {lines.length > 0 && <Lines {...{ basket, page }} />}
      {hasSuppliers && (
        <Card title={t('basket.add_title')}>
          <Addition />
        </Card>
      )}
    </Page>
  );
}
