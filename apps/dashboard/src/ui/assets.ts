import { WINDOW_SCRIPT, WINDOW_STYLES } from '../challenges/window-assets.ts';
import { STYLES } from './styles.ts';

/** Pages work without it. It keeps them fresh, asks before a cancel, and spares the upload of a file that is too large. */
const SCRIPT = `
// Replaces only what changed, so that typing, focus and a click under way survive a refresh.
function merge(shown, fresh) {
  if (shown.isEqualNode(fresh)) return;
  const children = [...fresh.childNodes];
  if (!shown.tagName || shown.tagName !== fresh.tagName || shown.childNodes.length !== children.length) {
    return shown.replaceWith(fresh);
  }
  if (shown.tagName === 'DETAILS') fresh.open = shown.open;
  for (const name of shown.getAttributeNames()) if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  children.forEach((child, index) => merge(shown.childNodes[index], child));
}

async function refresh() {
  const response = await fetch(location.origin + location.pathname + location.search, {
    headers: { 'X-Refresh': '1' },
    signal: AbortSignal.timeout(30000),
  });
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  if (page.querySelector('main')) merge(document.querySelector('main'), page.querySelector('main'));
  else if (response.ok) return location.reload();
  else throw new Error(response.statusText);
  document.title = page.title;
}

// The switch is remembered by now. Left in the history, it would undo a later one on Back.
const address = new URL(location.href);
if (address.searchParams.has('lang')) {
  address.searchParams.delete('lang');
  history.replaceState(null, '', address);
}

// On a phone the sections scroll sideways.
for (const current of document.querySelectorAll('.top nav [aria-current], .tabs [aria-current]')) {
  const row = current.parentElement;
  row.scrollLeft = current.offsetLeft - (row.clientWidth - current.offsetWidth) / 2;
}

document.addEventListener('click', ({ target }) => target.closest('[data-dismiss]')?.parentElement.remove());

// The second click of a double one would land on the next page, where Resume stands in the place of Pause.
document.addEventListener('click', (event) => {
  if (event.detail > 1 && event.target.closest('form[method=post] button')) event.preventDefault();
});

document.addEventListener('submit', (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// Blank fields would only lengthen the address.
document.addEventListener('formdata', ({ target, formData }) => {
  if (target.method === 'get') for (const [name, value] of [...formData]) if (value === '') formData.delete(name);
});

document.addEventListener('change', ({ target }) => target.closest('form[data-on-change]')?.requestSubmit());

document.addEventListener('keydown', (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.closest('input, textarea, select')) return;
  document.querySelector('[aria-keyshortcuts="' + CSS.escape(event.key) + '"]')?.click();
});

document.addEventListener('change', ({ target }) => {
  const { maxBytes, tooLarge } = target.dataset;
  if (!maxBytes) return;
  target.setCustomValidity(target.files[0]?.size > Number(maxBytes) ? tooLarge : '');
  target.reportValidity();
});

(async () => {
  for (let ms; (ms = document.querySelector('main').dataset.refresh); ) {
    await new Promise((resolve) => setTimeout(resolve, Number(ms)));
    if (document.hidden) continue;
    document.getElementById('offline').hidden = await refresh().then(() => true, () => false);
  }
})();
`;

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><rect width="24" height="24" rx="6" fill="#1d4ed8"/>
<path d="M7 17v-4M12 17V7M17 17v-7" stroke="#fff" stroke-width="2.6" stroke-linecap="round"/></svg>`;

export const ASSETS = {
  styles: { path: '/assets/styles.css', type: 'css', body: STYLES },
  script: { path: '/assets/script.js', type: 'js', body: SCRIPT },
  windowStyles: { path: '/assets/window.css', type: 'css', body: WINDOW_STYLES },
  windowScript: { path: '/assets/window.js', type: 'js', body: WINDOW_SCRIPT },
  icon: { path: '/assets/icon.svg', type: 'svg', body: ICON },
};
