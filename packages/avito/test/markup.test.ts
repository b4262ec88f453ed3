import { expect, test } from 'vitest';

import { Markup, phrase } from '../src/markup.ts';

const DECOY = '<a title="<script>">я</a><!-- <style> -->';

test("scripts are found wherever the edge of the scanner's window falls", () => {
  const rest = `${DECOY}<script id="a">key</SCRIPT><svg><path/></svg>конец`;
  for (let length = 60_000 - Buffer.byteLength(rest); length <= 60_000; length++) {
    const padding = ' '.repeat(length);
    const markup = new Markup(padding + rest);
    expect(markup.visible.slice(length)).toBe(`${DECOY}<script id="a"></SCRIPT><svg></svg>конец`);
    const long = new Markup(`<script>${padding}${'-'.repeat(40)}key</script>`);
    expect(long.mentions(long.scripts[0], 'key')).toBe(true);
  }
});

test('a tag may be longer than the window', () => {
  const tag = `<img src="${'<script>'.repeat(40_000)}">`;
  expect(new Markup(`${tag}<script>x</script>`).visible).toBe(`${tag}<script></script>`);
});

test('a phrase is found across any kind of space, but not in a script', () => {
  const has = (html) => new Markup(html).has(phrase('Запрос исправлен'));
  const pages = ['Запрос\u00a0исправлен', 'Запрос&nbsp;\nисправлен', '<script>Запрос исправлен</script>'];
  expect(pages.map(has)).toEqual([true, true, false]);
});
