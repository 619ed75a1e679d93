import { checkTours as checkText } from '../features/check/core/reader/check.ts';
import { decodeText, TooLarge } from '../features/check/core/reader/decoding.ts';
import type { CheckResult } from '../features/check/core/reader/result.ts';
import { InputError } from './options.ts';

/**
 * Finds every tour in what a program printed, and gives each a verdict. A file's bytes may be UTF-8, UTF-16 or
 * GBK. Throws an `InputError` for more than 64 MB.
 */
export function checkTours(text: string | Uint8Array): CheckResult {
  if (typeof text !== 'string' && !(text instanceof Uint8Array)) {
    throw new InputError('text', 'Give the text to check as a string or as a Uint8Array.');
  }
  try {
    return checkText(typeof text === 'string' ? text : decodeText(text));
  } catch (error) {
    throw error instanceof TooLarge ? new InputError('text', error.message) : error;
  }
}
