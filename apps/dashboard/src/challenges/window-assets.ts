import { WINDOW_KEYS, WINDOW_LIMITS } from '@zamer/domain';

export const WINDOW_STYLES = `
#window { scroll-margin-top: 8px; }
#window-live { width: fit-content; max-width: 100%; }
.window-controls { display: flex; gap: 6px; }
/* Under 16px, a phone zooms in on the field. */
.window-controls input { flex: 1; width: 0; font-size: 16px; }
.window-controls button { width: 44px; height: 44px; padding: 0; font-size: 18px; }
#window-screen { border-radius: 6px; box-shadow: 0 0 0 1px #c8cfdb; overflow: hidden; touch-action: none; user-select: none; -webkit-user-select: none; }
#window-screen img { display: block; height: auto; pointer-events: none; }
`;

/** Shows the worker's frames, and sends back what the person does to them. */
export const WINDOW_SCRIPT = `
const LIMITS = ${JSON.stringify(WINDOW_LIMITS)};
const KEYS = ${JSON.stringify(WINDOW_KEYS)};
const MOVE_MS = 20;
const CONTROLS_HEIGHT = 80;
const SCROLL_STEP = 200;

const part = (name) => document.getElementById('window-' + name);
const root = document.getElementById('window');
const [screen, field] = [part('screen'), part('keys')];
const picture = screen.querySelector('img');
const clamp = (value, min, max) => Math.round(Math.min(Math.max(value, min), max));

let id = null;
let size;
let unsent = [];
let sending = false;
let lastInputAt = 0;
let typed = '';

function tell(words, tone = '') {
  Object.assign(part('state'), { textContent: words.replaceAll('\\x60', ''), className: 'notice ' + tone, hidden: !words });
}

async function call(name, body) {
  try {
    const response = await fetch(location.origin + root.dataset.path + '/' + name + '?lang=' + document.documentElement.lang, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      keepalive: name === 'leave',
      signal: AbortSignal.timeout(10000),
    });
    return await response.json();
  } catch {
    return { problem: root.dataset.offline };
  }
}

function end(words, isCleared) {
  id = null;
  tell(words, isCleared ? 'good' : 'bad');
  part('live').hidden = true;
  part('after').hidden = false;
  part('again').hidden = isCleared;
}

async function open() {
  part('after').hidden = true;
  tell(root.dataset.opening);
  size = {
    width: clamp(root.clientWidth, LIMITS.width.min, LIMITS.width.max),
    height: clamp(innerHeight - CONTROLS_HEIGHT, LIMITS.height.min, LIMITS.height.max),
  };
  Object.assign(picture, size);
  const opened = await call('open', { size });
  if (opened.problem) return end(opened.problem, false);
  id = opened.id;
  unsent = [];
  field.value = typed = '';
  for (let seen = 0; ; ) {
    const { frame, ending, problem } = await call('look', { id, seen });
    if (ending) return end(ending.words, ending.reason === 'cleared');
    if (problem) {
      tell(problem, 'bad');
      await new Promise((resolve) => setTimeout(resolve, 1000));
      continue;
    }
    if (frame) picture.src = 'data:image/jpeg;base64,' + frame.jpeg;
    tell(frame || seen ? '' : root.dataset.opening);
    if (frame && !seen) {
      part('live').hidden = false;
      root.scrollIntoView({ block: 'nearest' });
    }
    seen = frame?.number ?? seen;
  }
}

// One request at a time keeps the inputs in order.
async function send(input, at = performance.now()) {
  if (!id) return;
  unsent.push({ ...input, afterMs: clamp(at - lastInputAt, 0, LIMITS.longestPauseMs) });
  lastInputAt = at;
  if (sending) return;
  sending = true;
  while (id && unsent.length > 0) {
    const { problem } = await call('input', { id, inputs: unsent.splice(0, LIMITS.inputsAtOnce) });
    if (problem && id) tell(problem, 'bad');
  }
  sending = false;
}

function point(kind, { clientX, clientY, timeStamp }) {
  const box = picture.getBoundingClientRect();
  const x = clamp(((clientX - box.left) * size.width) / box.width, 0, size.width - 1);
  const y = clamp(((clientY - box.top) * size.height) / box.height, 0, size.height - 1);
  send({ kind, x, y }, timeStamp);
}

let pressed = null;
screen.addEventListener('pointerdown', (event) => {
  if (!event.isPrimary || event.button !== 0) return;
  pressed = event.pointerId;
  screen.setPointerCapture(pressed);
  // The press may choose another of the page's fields, where what was typed so far does not stand.
  field.value = typed = '';
  point('down', event);
});
screen.addEventListener('pointermove', (event) => {
  if (event.isPrimary && event.timeStamp - lastInputAt >= MOVE_MS) point('move', event);
});
for (const name of ['pointerup', 'pointercancel']) {
  screen.addEventListener(name, (event) => {
    if (event.pointerId !== pressed) return;
    pressed = null;
    point('up', event);
  });
}
screen.addEventListener('contextmenu', (event) => event.preventDefault());

const scroll = (dx, dy) => send({ kind: 'scroll', dx: clamp(dx, -2000, 2000), dy: clamp(dy, -2000, 2000) });
screen.addEventListener('wheel', (event) => {
  event.preventDefault();
  scroll(event.deltaX, event.deltaY);
}, { passive: false });

// Shift+Tab is not passed on, so that the keyboard can leave the picture.
screen.addEventListener('keydown', (event) => {
  const { key, ctrlKey, metaKey, shiftKey } = event;
  const isText = [...key].length === 1;
  const isShortcut = metaKey || (ctrlKey && !event.getModifierState('AltGraph'));
  if (isShortcut || !(isText || (KEYS.includes(key) && !shiftKey))) return;
  event.preventDefault();
  send(isText ? { kind: 'text', text: key } : { kind: 'key', key });
});

// An on-screen keyboard names no keys, and rewrites whole words. So the page gets the change of the field's text.
field.addEventListener('input', () => {
  const [before, after] = [[...typed], [...field.value.replace(/\\p{Cc}/gu, '')]];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  for (const _ of before.slice(same)) send({ kind: 'key', key: 'Backspace' });
  for (const text of after.slice(same)) send({ kind: 'text', text });
  typed = after.join('');
});
field.addEventListener('keydown', ({ key }) => {
  if (key === 'Enter' || (key === 'Backspace' && field.value === '')) send({ kind: 'key', key });
  if (key === 'Enter') field.value = typed = '';
});

const leave = () => id && call('leave', { id });
part('up').addEventListener('click', () => scroll(0, -SCROLL_STEP));
part('down').addEventListener('click', () => scroll(0, SCROLL_STEP));
part('reload').addEventListener('click', () => send({ kind: 'reload' }));
part('close').addEventListener('click', leave);
part('again').addEventListener('click', open);
addEventListener('pagehide', leave);
open();
`;
