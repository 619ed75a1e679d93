// Windows shells leave `*` and `?` for the program to expand.

import { existsSync, readdirSync, statSync } from 'node:fs';

const IS_WINDOWS = process.platform === 'win32';
/** Each name of a path, with the separator after it. */
const PARTS = IS_WINDOWS ? /([^\\/]*)([\\/]|$)/g : /([^/]*)(\/|$)/g;

const hasWildcard = (text: string): boolean => /[*?]/.test(text);

/** As in a shell, a wildcard does not match the dot of a hidden name. */
function namesLike(pattern: string, folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const source = pattern
    .replace(/[\\^$.+()[\]{}|]/g, '\\$&')
    .replace(/\*+/g, '.*')
    .replaceAll('?', '.');
  const matcher = new RegExp(
    `^${pattern.startsWith('.') ? '' : '(?!\\.)'}${source}$`,
    IS_WINDOWS ? 'isu' : 'su',
  );
  return readdirSync(folder)
    .filter((name) => matcher.test(name))
    .sort();
}

/** A file's own name comes first, and a pattern that matches nothing is left to be reported as missing. */
export function expandWildcards(operand: string): string[] {
  if (!hasWildcard(operand) || existsSync(operand)) return [operand];
  let paths = [''];
  for (const [, name, separator] of operand.matchAll(PARTS)) {
    paths = paths
      .flatMap((folder) =>
        (hasWildcard(name) ? namesLike(name, folder || '.') : [name]).map(
          (found) => folder + found + separator,
        ),
      )
      .filter((path) => existsSync(path));
  }
  return paths.length > 0 ? paths : [operand];
}
