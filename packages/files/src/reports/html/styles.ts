import { OUTCOMES } from '@zamer/domain';
import { COLOURS } from '../palette.ts';

/** Under this width a part's figures no longer fit on one line. */
export const NARROW_PX = 1240;

const badgeRules = Object.entries(COLOURS).map(
  ([tone, { ink, fill }]) => `.badge.${tone} { color: #${ink}; background: #${fill}; }\n`,
);

const outcomeRules = OUTCOMES.map((outcome) => {
  return `
#show-${outcome}:not(:checked) ~ .rows .row.${outcome} { display: none; }
#show-${outcome}:not(:checked) ~ .switches [for=show-${outcome}] { opacity: .45; text-decoration: line-through; }
#show-${outcome}:focus-visible ~ .switches [for=show-${outcome}] { outline: 2px solid #0b57d0; }`;
});

export const STYLES = `
* { box-sizing: border-box; }
body { max-width: 1440px; margin: 0 auto; padding: 16px; font: 15px/1.4 system-ui, sans-serif; color: #1b2330; background: #fff;
  overflow-wrap: anywhere; font-variant-numeric: tabular-nums; }
h1 { margin: 8px 0 4px; font-size: 24px; }
h2 { margin: 28px 0 8px; font-size: 18px; }
p { margin: 8px 0; }
a { color: #0b57d0; }
small, .quiet { color: #5b6575; }
small { display: block; font-size: 13px; font-weight: 400; }
.caution { color: #9a3412; }
.banner { margin: 8px 0; padding: 8px 12px; border-left: 4px solid #2563eb; background: #eff5ff; }
.banner.alarm { border-color: #c2410c; background: #fff1e6; font-weight: 600; }
.badge { display: inline-block; padding: 2px 10px; border-radius: 12px; font-size: 13px; font-weight: 600; }
.badge.incomplete { outline: 2px dashed #c2410c; }
.switch { position: absolute; opacity: 0; }
.switches { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; margin: 16px 0; }
.switches .badge { padding: 6px 12px; font-size: 14px; cursor: pointer; }
/* The browser lays out only the groups on screen, which is what lets tens of thousands of rows open. */
.group { content-visibility: auto; contain-intrinsic-size: auto 7000px; }
.line { display: grid; grid-template-columns: 1.6fr 2fr 1.35fr 1.4fr repeat(7, 1.15fr); gap: 2px 8px; align-items: baseline; padding: 8px 8px 8px 26px; }
.line > * { min-width: 0; }
.line > b, .line > div { align-self: start; }
.head > b, .head > div { align-self: end; }
.line > span { text-align: right; }
.line > small { grid-column: 1 / -1; }
.line.head { font-size: 12px; }
.head { position: sticky; top: 0; z-index: 1; align-items: end; }
.head, th { background: #eef1f5; font-size: 13px; font-weight: 600; }
.row, td { border-bottom: 1px solid #e2e6ec; }
summary.line { position: relative; cursor: pointer; list-style: none; }
summary.line::-webkit-details-marker { display: none; }
summary.line:hover, [open] > summary.line { background: #f6f8fb; }
summary.line::before { content: '▸'; position: absolute; left: 9px; top: 8px; }
[open] > summary.line::before { content: '▾'; }
.detail { padding: 8px 8px 20px 26px; }
.overview { display: flex; flex-wrap: wrap; gap: 8px 32px; align-items: center; margin-bottom: 8px; }
.plot { flex: 0 1 520px; }
.plot svg { display: block; width: 100%; height: auto; }
dl { display: grid; grid-template-columns: auto 1fr; gap: 4px 16px; margin: 0; }
dt { color: #5b6575; }
dd { margin: 0; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; font-size: 14px; }
th, td { padding: 6px 8px; text-align: left; vertical-align: top; }
th:first-child { width: 32%; }
th.figure { width: 11%; }
.figure { text-align: right; }
tr > :last-child { padding-left: 24px; }
.confirmed { color: #15803d; }
.unconfirmed { padding: 0 4px; border-radius: 4px; background: #${COLOURS.caution.fill}; white-space: nowrap; }
${badgeRules.join('')}${outcomeRules.join('')}
@media screen and (max-width: ${NARROW_PX}px) {
  body { padding: 10px; }
  .head, thead { display: none; }
  .line { grid-template-columns: repeat(6, 1fr); gap: 4px 6px; padding: 10px 0 10px 18px; }
  summary.line::before { left: 3px; top: 10px; }
  .line > b, .line > div { grid-column: span 3; }
  .line > div { text-align: right; }
  .line > span { grid-column: span 2; align-self: end; text-align: left; }
  .line > span::before, td[data-label]::before { display: block; color: #5b6575; font-size: 12px; }
  .row.no_results > span, .row.failed > span { display: none; }
  td[data-label]::before { content: attr(data-label); }
  .detail { padding: 8px 0 20px; }
  table, tbody { display: block; }
  tr { display: grid; grid-template-columns: repeat(3, 1fr); padding: 6px 0; border-bottom: 1px solid #e2e6ec; }
  td, tr > :last-child { grid-column: 1 / -1; padding: 2px 4px; border: 0; }
  td.figure { grid-column: auto; text-align: left; }
  footer dl { display: block; }
  footer dt { margin-top: 8px; }
}`;
