import { PassThrough } from 'node:stream';

import fc from 'fast-check';
import { expect, test, vi } from 'vitest';

import { decode, encode } from '../src/devtools/cbor.ts';
import { cborTransport } from '../src/devtools/pipe.ts';

const envelope = (hex) => Buffer.from(`d8185a${(hex.length / 2).toString(16).padStart(8, '0')}${hex}`, 'hex');

test('a message comes back as it would through JSON', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'grapheme' }), (params) => {
      const message = JSON.parse(JSON.stringify({ id: 1, params }));
      expect(decode(encode({ ...message, absent: undefined }))).toEqual(message);
    }),
    { seed: 16 },
  );
});

test("the browser's UTF-16, binary and short numbers are read", () => {
  // {a: "Я" in UTF-16, b: binary 01 02, c: 500, d: -100}
  expect(decode(envelope('bf6161422f046162d642010261631901f461643863ff'))).toEqual({
    a: 'Я',
    b: 'AQI=',
    c: 500,
    d: -100,
  });
});

function connect() {
  const replies = new PassThrough();
  const transport = Object.assign(cborTransport(new PassThrough(), replies), { onmessage: vi.fn(), onclose: vi.fn() });
  return { replies, transport };
}

test.each([1, 5, 1000])(
  'replies are whole when they arrive %i bytes at a time, and a body stays as bytes',
  async (step) => {
    const { replies, transport } = connect();
    transport.send({ id: 2, method: 'IO.read' });
    const stream = Buffer.concat([1, 2, 3].map((id) => encode({ id, result: { data: 'Фара' } })));
    for (let at = 0; at < stream.length; at += step) replies.write(stream.subarray(at, at + step));
    replies.end();
    await vi.waitFor(() => expect(transport.onclose).toHaveBeenCalled());
    expect(transport.onmessage.mock.calls.map(([{ result }]) => result.data)).toEqual([
      'Фара',
      Buffer.from('Фара'),
      'Фара',
    ]);
  },
);

test('a browser that answers in JSON is disconnected, with the reason', async () => {
  const { replies, transport } = connect();
  replies.write('{"id":1,"result":{}}\0');
  await vi.waitFor(() =>
    expect(transport.onclose).toHaveBeenCalledWith(expect.stringContaining('does not speak CBOR')),
  );
});
