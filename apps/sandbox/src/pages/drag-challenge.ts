import { head, type Body } from './document.ts';
import { CHALLENGE_PATH } from './notices.ts';
import { escapeHtml, scriptJson } from './text.ts';

/** The middle of each part, in pixels from the page's top left corner at any width, for whoever plays the person. */
export const DRAG_CHALLENGE = {
  field: { x: 160, y: 140 },
  piece: { x: 44, y: 220 },
  gap: { x: 236, y: 220 },
  link: { x: 60, y: 290 },
};

const TITLE = 'Доступ ограничен: проблема с IP';
const PIECE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48"><rect width="48" height="48" rx="8" fill="#16a34a"/><path d="M20 14l10 10-10 10" fill="none" stroke="#fff" stroke-width="4"/></svg>`;

const box = ({ x, y }: { x: number; y: number }, width: number, height: number) =>
  `position:absolute;box-sizing:border-box;left:${x - width / 2}px;top:${y - height / 2}px;width:${width}px;height:${height}px`;

/** A jump does not pass: the piece must travel, with the button held, and be let go over the gap. */
const script = (word: string) => `
const piece = document.getElementById('piece'), form = document.forms[0];
let start = null, moves = 0;
piece.onpointerdown = (event) => { start = event.clientX; moves = 0; event.preventDefault(); };
onpointermove = (event) => {
  if (start === null || event.buttons !== 1) return;
  moves++;
  piece.style.translate = event.clientX - start + 'px';
};
onpointerup = (event) => {
  if (start === null) return;
  const fits = Math.abs(event.clientX - start - ${DRAG_CHALLENGE.gap.x - DRAG_CHALLENGE.piece.x}) < 10;
  start = null;
  if (fits && moves >= 3 && event.isTrusted && (form.word?.value ?? '') === ${scriptJson(word)}) form.submit();
  else piece.style.translate = '';
};
form.onsubmit = (event) => event.preventDefault();`;

export function dragChallengePage(returnTo: string, word = ''): Body {
  const { field, piece, gap, link } = DRAG_CHALLENGE;
  const task = word ? `Введите «${escapeHtml(word)}» и передвиньте` : 'Передвиньте';
  return [
    head(TITLE, '<meta name="viewport" content="width=device-width">'),
    `<body style="margin:0 20px;font:15px sans-serif"><div class="firewall-container"><h2 style="font-size:17px">${TITLE}</h2>`,
    `<form class="js-firewall-form" method="post" action="${CHALLENGE_PATH}?to=${escapeHtml(encodeURIComponent(returnTo))}">`,
    `<p>${task} квадрат в рамку.</p>`,
    word ? `<input name="word" autocomplete="off" style="${box(field, 280, 40)};font:inherit">` : '',
    `<div style="${box({ x: field.x, y: piece.y }, 280, 56)};background:#e5e7eb"></div>`,
    `<div style="${box(gap, 52, 52)};border:2px dashed #374151"></div>`,
    `<img id="piece" alt="" src="data:image/svg+xml,${encodeURIComponent(PIECE)}" style="${box(piece, 48, 48)};touch-action:none">`,
    `</form><a href="/" style="${box(link, 80, 20)}">Главная</a></div><script>${script(word)}</script></body></html>`,
  ];
}
