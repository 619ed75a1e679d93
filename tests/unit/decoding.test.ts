import { expect, test } from 'vitest';
import { checkTours } from '../../src/lib/features/check/core/reader/check.ts';
import { decodeText, MOST_BYTES, TooLarge } from '../../src/lib/features/check/core/reader/decoding.ts';

const TEXT = '马：１ 2\r\n30 4';
const little = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 LE', little(TEXT)],
  ['UTF-16 LE with a mark', little(`\uFEFF${TEXT}`)],
  ['UTF-16 BE', little(TEXT).swap16()],
  ['UTF-16 BE with a mark', little(`\uFEFF${TEXT}`).swap16()],
  ['GBK', Buffer.concat([Buffer.from('c2eda3baa3b1', 'hex'), Buffer.from(' 2\r\n30 4')])],
  ['UTF-8 cut off inside a character', Buffer.from(`${TEXT}马`).subarray(0, -1)],
])('reads %s', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

test('keeps the digits of an unknown encoding', () => {
  expect(decodeText(Buffer.from('\xb312\xb3 7\xb3\n', 'latin1')).match(/\d+/g)).toEqual(['12', '7']);
  expect(decodeText(new Uint8Array())).toBe('');
});

test('refuses more than 64 MB', () => {
  expect(() => decodeText(new Uint8Array(MOST_BYTES + 1))).toThrow(
    'Cannot check 65 MB of text. The limit is 64 MB.',
  );
  expect(() => checkTours(' '.repeat(MOST_BYTES + 1))).toThrow(TooLarge);
});
