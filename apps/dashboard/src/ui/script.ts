/** Pages work without it. It updates them in place, asks before a cancel, and spares the upload of a file that is too large. */
export const SCRIPT = `
import { Idiomorph } from './idiomorph.js';

// Forms that hold something which has not been sent. An update leaves them as they are.
const edited = new WeakSet();
document.addEventListener('input', ({ target }) => target.form && edited.add(target.form));

// An answer that a later request has overtaken is dropped.
let latest = 0;
let sending = 0;

/** Makes one part of this page what it is at an address. Focus, scrolling and whatever is unfolded stay. */
async function update(part, address, options) {
  const turn = ++latest;
  const response = await fetch(address, options);
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  if (turn !== latest) return;
  if (!page.querySelector('main')) {
    if (response.ok) return location.reload();
    throw new Error(response.statusText);
  }
  function beforeNodeMorphed(shown, fresh) {
    if (shown.tagName === 'DETAILS') fresh.open ||= shown.open;
    // A refusal does not send a secret back.
    return !edited.has(shown.form ?? shown) && (response.ok || shown.type !== 'password');
  }
  Idiomorph.morph(document.querySelector(part), page.querySelector(part), { callbacks: { beforeNodeMorphed } });
  document.title = page.title;
  if (response.redirected || !options.body) history.replaceState(null, '', response.url + location.hash);
}

async function showOutage(work) {
  const failed = await work.then(() => false, () => true);
  document.getElementById('offline').hidden = !failed;
}

async function sendInPlace(form, button) {
  const attribute = (name) => button?.getAttribute('form' + name) ?? form.getAttribute(name);
  const address = new URL(attribute('action'), location.href);
  const fields = new URLSearchParams(new FormData(form, button));
  const isChange = attribute('method') === 'post';
  if (!isChange) address.search = new URLSearchParams([...fields].filter(([, value]) => value));
  sending++;
  form.ariaBusy = 'true';
  await showOutage(update('#page', address, isChange ? { method: 'POST', body: fields } : {}));
  form.ariaBusy = null;
  sending--;
}

document.addEventListener('submit', (event) => {
  const { target: form, submitter } = event;
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return event.preventDefault();
  edited.delete(form);
  if (!submitter?.hasAttribute('data-in-place')) return;
  event.preventDefault();
  sendInPlace(form, submitter);
});

document.addEventListener('change', ({ target }) => {
  const { form } = target;
  const button = form?.querySelector('[data-on-change]');
  if (button || target.hasAttribute('data-submits')) form.requestSubmit(button);
});

addEventListener('beforeunload', (event) => {
  if ([...document.querySelectorAll('form[data-guarded]')].some((form) => edited.has(form))) event.preventDefault();
});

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

// Blank fields would only lengthen the address.
document.addEventListener('formdata', ({ target, formData }) => {
  if (target.method === 'get') for (const [name, value] of [...formData]) if (value === '') formData.delete(name);
});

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
  const period = () => Number(document.querySelector('main').dataset.refresh);
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, period() || 1000));
    if (!period() || document.hidden || sending > 0) continue;
    const options = { headers: { 'X-Refresh': '1' }, signal: AbortSignal.timeout(30000) };
    await showOutage(update('main', location.origin + location.pathname + location.search, options));
  }
})();
`;
