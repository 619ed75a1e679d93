// What a class hands in, as files by path: from a zip, a folder on disk or a drop on the page.

import { decodeText } from '../../reader/decoding.ts';

export interface HandedFile {
  /** With `/` between its parts. A folder ends with one, and is listed so that an empty one is seen. */
  readonly path: string;
  /** Unpacked, in bytes. */
  readonly size: number;
  /** Rejects with `Unopened` if it cannot be read. */
  open(): Promise<Blob>;
}

/** Why a file or an archive cannot be read. */
export type Obstacle = 'other-archive' | 'password' | 'damaged' | 'forbidden';

export class Unopened extends Error {
  readonly obstacle: Obstacle;

  constructor(obstacle: Obstacle, cause?: unknown) {
    super(`A file could not be opened: ${obstacle}`, { cause });
    this.obstacle = obstacle;
  }
}

export const MOST_STUDENTS = 1000;
export const MOST_UNPACKED = 500_000_000;
export const MOST_FILES = 200_000;

export type ClassProblem = Obstacle | 'no-zip' | 'empty' | 'students' | 'bytes' | 'files';

/** The class as a whole cannot be marked. `largest` is who has the most bytes. */
export class ClassRefused extends Error {
  readonly problem: ClassProblem;
  readonly largest: string;

  constructor(problem: ClassProblem, largest = '') {
    super(`The class was refused: ${problem}`);
    [this.problem, this.largest] = [problem, largest];
  }
}

/** What systems and tools leave in a folder. Some of it is source with a `main` of its own. */
const LITTER =
  /(?:^|\/)(?:\.|~\$|(?:__MACOSX|__pycache__|CMakeFiles|node_modules|site-packages|venv)(?:\/|$)|(?:Thumbs\.db|desktop\.ini)$)/i;

export const isLitter = (path: string): boolean => LITTER.test(path);

export const baseOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const stemOf = (name: string): string =>
  name.replace(/(?<=.)(?:\.(?:c|cpp|py|java|tar))?\.[a-z7]\w{0,6}$/i, '');

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

export const isOtherArchive = (path: string): boolean => /\.(?:rar|7z|tar|t?gz|bz2|xz)$/i.test(path);

/**
 * Names whose encoding is not stated. They are read together, since one short GBK name is often valid UTF-8 too.
 * Undefined for a name that is in another encoding than the rest.
 */
export function decodeNames(names: readonly Uint8Array[]): (string | undefined)[] {
  const [newLine, space] = [10, 32];
  const bytes = names.flatMap((name) => [...name.map((byte) => (byte === newLine ? space : byte)), newLine]);
  const lines = decodeText(Uint8Array.from(bytes)).split('\n');
  return names.map((_, i) =>
    lines.length !== names.length + 1 || lines[i].includes('\uFFFD') ? undefined : lines[i],
  );
}
