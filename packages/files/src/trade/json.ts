/** Orders and new prices as programs get them, from the terminal and the API alike. */
import {
  type BasketLine,
  isChange,
  type OrderLine,
  type PlacedLine,
  type PlacedOrder,
  type PriceProposal,
  totalOf,
} from '@zamer/domain';
import { type Language, type Message, message, render } from '@zamer/messages';

export const priceReasonText = ({ reason, floor, cost, marketPrice }: PriceProposal): Message =>
  reason === 'market_below_floor' && marketPrice! < cost!
    ? message('reprice.rival_below_cost')
    : message(`reprice.reason.${reason}`, { floor: floor ?? Infinity });

function lineJson(line: OrderLine & Partial<Pick<PlacedLine, 'listedAs'>>) {
  const { partId: _, listedAs: __, ...rest } = line;
  return rest;
}

export const basketJson = (lines: readonly BasketLine[]) => ({ total: totalOf(lines), lines: lines.map(lineJson) });

export const orderJson = (order: PlacedOrder, lines: readonly PlacedLine[]) => ({
  ...order,
  lines: lines.map(lineJson),
});

export function proposalJson(proposal: PriceProposal, lang: Language) {
  const { partId: _, ...rest } = proposal;
  return { ...rest, reasonText: render(priceReasonText(proposal), lang) };
}

export const proposalsJson = (proposals: readonly PriceProposal[], lang: Language) => ({
  changes: proposals.filter(isChange).map((proposal) => proposalJson(proposal, lang)),
  unchanged: proposals.filter((proposal) => !isChange(proposal)).map((proposal) => proposalJson(proposal, lang)),
});
