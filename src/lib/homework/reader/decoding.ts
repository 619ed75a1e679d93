// Bytes to text, for files saved by editors, shells and Windows consoles.

import { analyse } from 'chardet';
import { refuseIfTooLarge } from './limits.ts';

/**
 * The encodings that we accept, by chardet's names. If it could choose among all that it knows, it would take a
 * short GBK text for Big5.
 */
const ENCODINGS: Partial<Record<string, string>> = {
  ASCII: 'utf-8',
  'UTF-8': 'utf-8',
  'UTF-16LE': 'utf-16le',
  'UTF-16BE': 'utf-16be',
  GB18030: 'gb18030',
};

const SAMPLE = 1 << 14;

/** A sample that starts just before the first byte beyond ASCII. That byte may come after megabytes of digits. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  let start = 0;
  while (start + 1 < bytes.length && (bytes[start] | bytes[start + 1]) < 0x80) start++;
  return bytes.subarray(start, start + SAMPLE);
}

/** Reads UTF-8, GBK, and UTF-16 with its byte order mark. In any other encoding, the digits still come through. */
export function decodeText(bytes: Uint8Array): string {
  refuseIfTooLarge(bytes.length);
  const encoding = analyse(sampleOf(bytes))
    .map(({ name }) => ENCODINGS[name])
    .find(Boolean);
  return new TextDecoder(encoding).decode(bytes);
}
