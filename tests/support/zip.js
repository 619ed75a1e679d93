// Writes zips as the world does, and not with the library that reads them.

import { crc32, deflateRawSync } from 'node:zlib';

const GBK = new Map();
for (let lead = 0x81; lead < 0xf8; lead++)
  for (let trail = 0x40; trail < 0xff; trail++)
    GBK.set(new TextDecoder('gbk').decode(Uint8Array.of(lead, trail)), [lead, trail]);

export const inGbk = (text) =>
  Buffer.from([...text].flatMap((mark) => (mark < '\x80' ? mark.charCodeAt(0) : GBK.get(mark))));

/** Each field is its size in bytes and its value. */
function packed(...fields) {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/**
 * `files` is by path. `names` is `gbk` as on Chinese Windows, `unstated` as on a Mac, or `utf-8`. `sizes` overrides
 * what the zip says that a file unpacks to.
 */
export function zipOf(files, { names = 'utf-8', isLocked = false, sizes = {} } = {}) {
  const [parts, directory] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, bytes] = [names === 'gbk' ? inGbk(path) : Buffer.from(path), Buffer.from(content)];
    const body = deflateRawSync(bytes);
    const flags = (names === 'utf-8' ? 0x800 : 0) | Number(isLocked);
    // prettier-ignore
    const head = packed([2, 20], [2, flags], [2, 8], [4, 0x210000], [4, crc32(bytes)], [4, body.length], [4, sizes[path] ?? bytes.length], [2, name.length], [2, 0]);
    directory.push(packed([4, 0x02014b50], [2, 20]), head, Buffer.alloc(10), packed([4, offset]), name);
    parts.push(packed([4, 0x04034b50]), head, name, body);
    offset += 30 + name.length + body.length;
  }
  const [count, listing] = [Object.keys(files).length, Buffer.concat(directory)];
  const end = packed(
    [4, 0x06054b50],
    [4, 0],
    [2, count],
    [2, count],
    [4, listing.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...parts, listing, end]);
}
