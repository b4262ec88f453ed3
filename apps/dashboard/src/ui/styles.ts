export const STYLES = `
:root {
  color-scheme: light dark;
  --ink: #17202e; --quiet: #5b6678; --line: #e1e5ec; --edge: #c8cfdb; --wash: #f5f6f9; --paper: #fff; --accent: #1d4ed8; --bad: #b42318; --caution: #9a3412;
  --green: #14532d; --on-green: #d7f2df; --amber: #713f12; --on-amber: #fdf1c2; --red: #991b1b; --on-red: #fde0de;
  --blue: #1e40af; --on-blue: #dde8fd; --violet: #581c87; --on-violet: #ebddfb; --grey: #374151; --on-grey: #e5e7eb;
}
@media (prefers-color-scheme: dark) {
  :root {
    --ink: #e4e8ef; --quiet: #9ea9ba; --line: #2b3340; --edge: #465163; --wash: #11151c; --paper: #1a2029; --accent: #8db1ff; --bad: #ff9b92; --caution: #fdba74;
    --green: #a4e8ba; --on-green: #173a26; --amber: #f7d88a; --on-amber: #3d3112; --red: #ffb8b1; --on-red: #48201e;
    --blue: #b9d0ff; --on-blue: #1f3157; --violet: #dfc6fb; --on-violet: #37244f; --grey: #cdd3dd; --on-grey: #303846;
  }
  .plot img { filter: invert(0.88) hue-rotate(180deg); }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--wash); color: var(--ink); font: 14px/1.45 system-ui, 'Segoe UI', Roboto, sans-serif; }
h1, h2, p, dl, dd { margin: 0; }
h1 { font-size: 22px; line-height: 1.25; overflow-wrap: anywhere; }
h2 { font-size: 15px; }
a { color: var(--accent); text-decoration: none; }
a:hover { text-decoration: underline; }
small { display: block; color: var(--quiet); font-size: 12px; font-weight: 400; }
code { padding: 1px 5px; border-radius: 4px; background: var(--on-grey); font: 0.92em ui-monospace, monospace; }
img { max-width: 100%; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.quiet { color: var(--quiet); overflow-wrap: anywhere; }
.caution { color: var(--caution); }
.wraps { white-space: normal; }
.nowrap { white-space: nowrap; }

.label { color: var(--quiet); font-size: 12px; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
:is(p, small, li, .notice) a { text-decoration: underline; }
[id] { scroll-margin-top: 64px; }

.top { display: flex; flex-wrap: wrap; align-items: center; gap: 0 24px; padding: 0 max(20px, 50% - 660px); background: var(--paper); border-bottom: 1px solid var(--line); }
.brand { display: flex; align-items: center; gap: 8px; padding: 12px 0; color: inherit; font-size: 17px; font-weight: 700; }
.top nav, .tabs { position: relative; display: flex; overflow-x: auto; white-space: nowrap; scrollbar-width: none; }
.top nav { flex: 1; gap: 20px; }
.top nav a { padding: 16px 0 14px; border-bottom: 2px solid transparent; color: var(--quiet); font-weight: 500; }
.top nav a:hover, .tabs a:hover { color: var(--ink); text-decoration: none; }
.top nav a[aria-current] { border-color: var(--accent); color: var(--ink); }
:is(.top nav, .tabs) a:focus-visible { outline-offset: -2px; }
.find input { width: 200px; border-color: var(--line); border-radius: 18px; background: var(--wash); }
.language { color: var(--quiet); }
.tabs { flex: none; gap: 4px; margin-top: -6px; }
.tabs a { padding: 6px 12px; border-radius: 7px; color: var(--quiet); font-weight: 500; }
.tabs a[aria-current] { background: var(--on-blue); color: var(--blue); }
.heading { flex: 1 1 320px; min-width: 0; }
.heading p { max-width: 90ch; margin-top: 4px; }
.back { align-self: start; overflow-wrap: anywhere; }
main, .stack, .card { display: flex; flex-direction: column; gap: 16px; min-width: 0; }
main { gap: 12px; max-width: 1360px; margin: auto; padding: 18px 20px 48px; }
.stack { gap: 8px; }
.row:empty, .stack:empty, .columns:empty { display: none; }
.card, .folded { gap: 12px; padding: 16px; background: var(--paper); border: 1px solid var(--line); border-radius: 10px; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr)); gap: 16px; }
.row, .spread { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 10px; }
.spread { justify-content: space-between; }
.fields { align-items: end; }
.narrow { width: 100%; max-width: 660px; margin-inline: auto; }
.empty { align-items: center; padding: 44px 20px; text-align: center; }
.empty p { max-width: 60ch; color: var(--quiet); overflow-wrap: anywhere; }

button, .button, input, select, textarea, ::file-selector-button { padding: 7px 12px; border: 1px solid var(--edge); border-radius: 7px; background: var(--paper); color: inherit; font: inherit; }
button, .button { display: inline-block; font-weight: 500; white-space: nowrap; cursor: pointer; }
button:hover, .button:hover { filter: brightness(0.95); text-decoration: none; }
td :is(button, .button) { padding: 3px 10px; }
.primary { border-color: var(--accent); background: var(--accent); color: var(--paper); }
.danger { color: var(--bad); }
label { display: flex; flex-direction: column; gap: 3px; min-width: 0; }
label.check { flex-direction: row; align-items: center; gap: 5px; }
label.grow, input.grow { flex: 1 1 220px; }
input, select, textarea { min-width: 0; max-width: 100%; }
::placeholder { color: var(--quiet); }
textarea { width: 100%; resize: vertical; }
button.plain { padding: 0 8px; border: 0; background: none; font-size: 20px; line-height: 24px; }
fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
legend { margin-bottom: 3px; padding: 0; }
:is(input[type=number], .amount) { width: 140px; }
.range { display: flex; gap: 4px; }
.range :is(input[type=number], .amount) { width: 92px; }
summary { color: var(--accent); cursor: pointer; }
details[open] > summary { margin-bottom: 12px; }
input[type=file] { width: 100%; padding: 28px 16px; border-style: dashed; background: var(--wash); cursor: pointer; }
::file-selector-button { margin-right: 12px; }

.notice { padding: 10px 14px; border-radius: 8px; background: var(--on-amber); color: var(--amber); overflow-wrap: anywhere; }
.notice.bad { background: var(--on-red); color: var(--red); }
.notice.good { background: var(--on-green); color: var(--green); }
.messages { position: fixed; inset: auto 0 0; z-index: 5; }
.messages .notice { display: flex; align-items: center; justify-content: space-between; gap: 12px; padding-inline: max(20px, 50% - 660px); border-radius: 0; }
.badge { display: inline-block; padding: 2px 9px; border-radius: 12px; font-size: 12px; font-weight: 600; white-space: nowrap; }
.priced, .finished, .live, .kept, .sure { background: var(--on-green); color: var(--green); }
.too_few, .thin, .doubtful, .old, .paused, .quarantined, .on_trial, .incomplete { background: var(--on-amber); color: var(--amber); }
.all_filtered { background: var(--on-violet); color: var(--violet); }
.no_results, .unpriced, .cancelled, .disabled { background: var(--on-grey); color: var(--grey); }
.failed, .dead { background: var(--on-red); color: var(--red); }
.badge.opening, .badge.own, .pending, .running, .unchecked { background: var(--on-blue); color: var(--blue); }
.chip { padding: 4px 12px; border: 1px solid var(--line); border-radius: 16px; color: inherit; white-space: nowrap; }
.chip.caution { color: var(--caution); }
.chip b { margin-left: 6px; }
.chip[aria-current] { border-color: var(--ink); box-shadow: 0 0 0 1px var(--ink); }

progress { display: block; width: 100%; height: 8px; overflow: hidden; border: 0; border-radius: 4px; background: var(--on-grey); appearance: none; }
progress::-webkit-progress-bar { background: var(--on-grey); }
progress::-webkit-progress-value { background: var(--accent); }
progress::-moz-progress-bar { background: var(--accent); }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(40%, 170px), 1fr)); gap: 12px 16px; }
.tiles dt { color: var(--quiet); font-size: 12px; }
.tiles dd { font-size: 20px; font-weight: 600; }
.funnel { display: grid; grid-template-columns: auto 1fr auto; align-items: center; gap: 8px 14px; }
.funnel b { text-align: right; }
.plot { margin: auto; }
.plot img { display: block; width: 560px; }
.plot.wide img { width: 1100px; }
form[aria-busy] :is(button, .tiles) { opacity: 0.6; }
.unfolding:not(:has(:checked)) > :not(:first-child) { display: none; }
button.star { padding: 0 4px; border: 0; background: none; color: var(--quiet); font-size: 20px; line-height: 24px; }
button.star[aria-pressed=true] { color: var(--caution); }
.strong { font-weight: 600; }
summary h2 { display: inline; }
.gain { color: var(--green); }
.drop { align-self: center; padding: 0 6px; color: var(--quiet); font-size: 20px; }
.filters select { max-width: 190px; }
.trend { display: flex; gap: 8px; }
.trend > div { flex: 1; }
.one-line { max-width: 210px; }
.sparkline { flex: none; color: var(--accent); fill: currentColor; }
.sparkline polyline { fill: none; stroke: currentColor; stroke-width: 1.5; stroke-linejoin: round; }
.panels { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 460px), 1fr)); gap: 12px; }
.panels .card { gap: 6px; padding-block: 12px 8px; }
.lines { margin: 0; padding: 0; list-style: none; font-variant-numeric: tabular-nums; }
.lines li { display: flex; align-items: center; gap: 12px; padding: 4px 0; border-top: 1px solid var(--line); line-height: 1.3; }
.lines li > :first-child { flex: 1; min-width: 0; }
.lines li a { text-decoration: none; }
.lines .figure { min-width: 38%; max-width: 62%; }
.lines small, .one-line { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.needs, .needs ul { display: flex; flex-wrap: wrap; gap: 2px 20px; }
.needs ul { flex: 1 1 300px; margin: 0; padding: 0; list-style: none; }
.needs h2 { font-size: 14px; }
.needs a { color: inherit; }
.description { max-width: 90ch; white-space: pre-line; overflow-wrap: anywhere; }
mark { padding: 0 2px; border-radius: 3px; background: #fde68a; color: #17202e; }
kbd { margin-left: 4px; padding: 0 5px; border: 1px solid; border-radius: 4px; font: 11px ui-monospace, monospace; }
.fields label.check { padding: 8px 0; }

.indexed { display: grid; grid-template-columns: 190px minmax(0, 940px); align-items: start; gap: 24px; }
.indexed > nav { position: sticky; top: 64px; display: flex; flex-direction: column; }
.indexed > nav a { padding: 6px 0; }
.sections { display: flex; flex-direction: column; gap: 16px; }
.setting { display: grid; grid-template-columns: 1fr 1fr; align-items: start; gap: 6px 28px; padding: 12px 0; border-top: 1px solid var(--line); }
.setting label[for] { font-weight: 500; }
.setting input[type=checkbox] { align-self: start; flex: none; width: 18px; height: 18px; margin: 1px 3px 0 0; }
.secret { padding: 10px; overflow-wrap: anywhere; user-select: all; }
input[type=checkbox], input[type=radio] { flex: none; accent-color: var(--accent); }
:is(input, select, textarea):disabled { background: var(--wash); color: var(--quiet); }
[aria-invalid] { border-color: var(--bad); }

.none { padding: 20px 0; color: var(--quiet); text-align: center; }
.scroll { position: relative; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 8px; text-align: left; vertical-align: top; }
th { vertical-align: bottom; }
:is(th, td):first-child { padding-left: 0; }
:is(th, td):last-child { padding-right: 0; }
th { color: var(--quiet); font-size: 12px; font-weight: 600; white-space: nowrap; }
th a { color: inherit; }
th[aria-sort] { color: var(--ink); }
th a::after { content: '\\a0↕' / ''; opacity: 0.45; }
th[aria-sort=ascending] a::after { content: '\\a0↑' / ''; opacity: 1; }
th[aria-sort=descending] a::after { content: '\\a0↓' / ''; opacity: 1; }
td { border-top: 1px solid var(--line); }
td.prose { min-width: 150px; max-width: 440px; overflow-wrap: anywhere; }
td.own { max-width: 260px; color: var(--quiet); overflow-wrap: break-word; }
td.buttons .row { flex-wrap: nowrap; justify-content: end; }
.figure { text-align: right; white-space: nowrap; }
th.figure { min-width: 76px; white-space: normal; }
.figure + :not(.figure) { padding-left: 20px; }
tbody tr:hover { background: var(--wash); }

@media (scripting: enabled) {
  .scriptless { display: none; }
}

@media (min-width: 761px) {
  #results :is(th, td):is(:first-child:not(.corner), .corner + *) { position: sticky; left: 0; background: var(--paper); }
  .corner { width: 0; padding-right: 0; }
}

@media (max-width: 1180px) {
  .top nav { flex-basis: 100%; order: 1; }
  .top nav a { padding: 8px 0; }
  .find { flex: 1 1 0; min-width: 0; }
  .find input { width: 100%; }
}

@media (max-width: 760px) {
  .top { gap: 0 14px; padding: 0 14px; }
  input, select, textarea { font-size: 16px; }
  .card { padding: 14px 12px; }
  .indexed, .setting { grid-template-columns: minmax(0, 1fr); }
  .indexed > nav { position: static; flex-flow: row wrap; gap: 0 16px; }
  .range { flex: 1 1 100%; }
  .range input { flex: 1; width: 0; }
  .chips, .chips nav { flex-wrap: nowrap; }
  .chips { padding: 2px; overflow-x: auto; scrollbar-width: none; }
  .chips > * { flex: none; }
  .panels .idle { order: 1; }
  .lines .sparkline { display: none; }
  .trend { flex-direction: column-reverse; gap: 0; }
  .one-line { max-width: calc(100% - 32px); }
  .fields > label:has(select) { flex: 1 1 140px; }
  .heading h1 ~ p.quiet { font-size: 13px; }
  .filters input.grow { flex-basis: 100%; }
  .filters select { flex: 1 1 130px; max-width: none; }
  .range :is(input[type=number], .amount) { flex: 1; width: 0; }
  main { padding: 16px 10px 32px; }
  :is(input[type=number], .amount) { width: 112px; }
  table, thead, tbody { display: block; }
  thead tr { position: relative; display: flex; gap: 0 14px; overflow-x: auto; scrollbar-width: none; }
  th, th.figure { padding: 0 0 8px; white-space: nowrap; }
  th[aria-sort] { order: -1; }
  th:not(:has(a)) { display: none; }
  tbody tr { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 6px 10px; padding: 10px 0; border-top: 1px solid var(--line); }
  td, td.figure, .figure + :not(.figure) { padding: 0; border: 0; text-align: left; white-space: normal; }
  td.prose, td.buttons { grid-column: 1 / -1; max-width: none; }
  td.buttons .row { flex-wrap: wrap; justify-content: start; }
  tbody tr { position: relative; }
  td.corner { position: absolute; top: 6px; right: 0; }
  td:empty { display: none; }
  td[data-label]:not(.prose)::before { content: attr(data-label); display: block; color: var(--quiet); font-size: 11px; }
  td .badge, td .wraps { white-space: normal; }
.nowrap { white-space: normal; }
}
`;
