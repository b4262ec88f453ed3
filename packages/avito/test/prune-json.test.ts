import fc from 'fast-check';
import { expect, test } from 'vitest';

import { pruneJson } from '../src/prune-json.ts';

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const escape = (json) => json.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

/** The same cut, made on the parsed value. */
function prune(object, wrappers) {
  const kept = Object.entries(object).flatMap(([key, value]) => {
    if (key === 'catalog') return [[key, value]];
    const inner = wrappers > 0 && isObject(value) ? prune(value, wrappers - 1) : {};
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries(kept);
}

const awkward = fc.string({
  unit: fc.constantFrom(...'"\\{}[],:&qя '.split(''), '&quot;', '"catalog":'),
  maxLength: 6,
});
const { object } = fc.letrec((tie) => ({
  object: fc.dictionary(fc.oneof(fc.constant('catalog'), awkward), tie('value'), { maxKeys: 4 }),
  value: fc.oneof({ maxDepth: 5 }, awkward, fc.integer(), tie('object'), fc.array(tie('value'), { maxLength: 3 })),
}));

test("keeps just the named members, whatever sellers' text holds", () => {
  fc.assert(
    fc.property(object, fc.boolean(), fc.constantFrom(0, 1), (state, escaped, indent) => {
      const json = JSON.stringify(state, null, indent);
      const pruned = pruneJson(Buffer.from(escaped ? escape(json) : json), escaped, ['catalog'], 2);
      expect(JSON.parse(escaped ? pruned.replaceAll('&amp;', '&') : pruned)).toEqual(prune(state, 2));
    }),
    { seed: 16, numRuns: 500 },
  );
});

test.each([
  ['{"catalog":1,"more":[1,', false],
  ['{"catalog":1}}', false],
  ['[{"catalog":1}]', false],
  ['{&#34;catalog&#34;:1}', true],
])('gives up on %s', (json, escaped) => {
  expect(pruneJson(Buffer.from(json), escaped, ['catalog'], 2)).toBeNull();
});
