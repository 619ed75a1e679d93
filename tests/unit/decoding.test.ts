import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { checkFile } from '../../src/cli/check/files.ts';
import { checkTours as checkBytes } from '../../src/lib/api/check.ts';
import { checkTours } from '../../src/lib/homework/reader/check.ts';
import { decodeText } from '../../src/lib/homework/reader/decoding.ts';
import { formatOf } from '../../src/lib/homework/reader/formats.ts';
import { MOST_BYTES, TooLarge } from '../../src/lib/homework/reader/limits.ts';

const TEXT = '马：１ 2\r\n30 4';
const little = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 LE with a mark', little(`\uFEFF${TEXT}`)],
  ['UTF-16 BE with a mark', little(`\uFEFF${TEXT}`).swap16()],
  ['GBK', Buffer.concat([Buffer.from('c2eda3baa3b1', 'hex'), Buffer.from(' 2\r\n30 4')])],
])('reads %s', async (_, bytes) => expect([await formatOf(bytes), decodeText(bytes)]).toEqual([null, TEXT]));

test.each([
  ['alone', ''],
  ['after a colour', '\x1b[31m'],
  ['after a megabyte of digits', '1 4 7 10\n'.repeat(120_000)],
])('reads two Chinese characters %s', (_, before) => {
  for (const bytes of [Buffer.from('cedebde2', 'hex'), Buffer.from('无解')])
    expect(decodeText(Buffer.concat([Buffer.from(before), bytes])).slice(before.length)).toBe('无解');
});

test.each(['', 'Result:\r\n', '结果如下：\r\n'])(
  'finds a tour after %j in UTF-16 with no mark',
  (heading) => {
    const text = `${heading}1 4 7 10\r\n12 9 2 5\r\n3 6 11 8\r\n`;
    for (const bytes of [little(text), little(text).swap16()])
      expect(checkBytes(bytes).tours).toMatchObject([{ verdict: 'open', rows: 3, cols: 4 }]);
  },
);

test('reads output that was cut off inside a character', () => {
  expect(decodeText(Buffer.from(`${TEXT}马`).subarray(0, -1))).toBe(`${TEXT}\uFFFD`);
});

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

/** The first entry of a zip file, stored without compression. */
function zipped(name, content = '') {
  const head = Buffer.alloc(30);
  head.write('PK\x03\x04');
  for (const offset of [18, 22]) head.writeUInt32LE(content.length, offset);
  head.writeUInt16LE(name.length, 26);
  return head.toString('latin1') + name + content;
}

test.each([
  ['document', zipped('mimetype', 'application/vnd.oasis.opendocument.text')],
  ['document', '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'],
  ['document', '{\\rtf1\\ansi 1 4 7 10\\par}'],
  ['spreadsheet', zipped('mimetype', 'application/vnd.oasis.opendocument.spreadsheet')],
  ['pdf', '%PDF-1.7\n'],
  ['picture', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR' + '\0'.repeat(21) + 'IDAT'],
  ['picture', '\xff\xd8\xff\xe0'],
  ['picture', '\0\0\0\x18ftypheic'],
  ['archive', zipped('homework/output.txt')],
  ['archive', 'Rar!\x1a\x07\0'],
  ['archive', gzipSync('1 4 7 10').toString('latin1')],
  ['program', '\x7fELF\x02'],
  ['program', 'MZ\x90\0'],
])('tells the format %s, and the library refuses it (%#)', async (format, content) => {
  const bytes = Buffer.from(content, 'latin1');
  expect(await formatOf(bytes)).toBe(format);
  expect(() => checkBytes(bytes)).toThrow(/not text/);
});

test.each([
  'PK and %PDF-1.7 are words here',
  'BM2026001\n1 4 7 10',
  'MZ, homework 3',
  'Go\n'.padEnd(188) + 'Go',
  '',
])('takes %j for text', async (text) => {
  expect(await formatOf(Buffer.from(text))).toBe(null);
});

test('a Word file is unread, with advice', async () => {
  const file = 'tests/data/misread/report.docx';
  expect(await checkFile(file)).toEqual({ tours: [], problem: 'document' });
  expect(() => checkBytes(readFileSync(file))).toThrow(
    expect.objectContaining({ name: 'InputError', message: expect.stringMatching(/Word file.*plain text/) }),
  );
});
