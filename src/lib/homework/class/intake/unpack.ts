// Reads the sources out of one folder or file of a class, and out of the zips inside it.

import { withPlainLineEnds } from '../../page/source.ts';
import { decodeText } from '../../reader/decoding.ts';
import { LONGEST_SOURCE } from '../../run/program.ts';
import { isLitter, isOtherArchive, isZip, Unopened, type HandedFile, type Obstacle } from './files.ts';
import { isSourceName, type SourceFile } from './programs.ts';
import { filesInZip } from './zip.ts';

/** A file that may hold the program, and was not read. */
export interface Unread {
  readonly path: string;
  readonly why: Obstacle | 'too-large';
}

export interface Contents {
  readonly paths: string[];
  readonly sources: SourceFile[];
  readonly unread: Unread[];
}

const DEEPEST_ZIP = 3;
/** More than this is a library, or a whole class. */
const MOST_SOURCES = 100;

/** Some students paste their program into Notepad. */
const mayBeSource = ({ path, size }: HandedFile): boolean =>
  isSourceName(path) || (/\.txt$/i.test(path) && size <= LONGEST_SOURCE / 4);

/** `onZip` hears of each zip's files before any of them is opened, and may throw. */
export async function contentsOf(
  files: readonly HandedFile[],
  onZip: (files: readonly HandedFile[], packedSize: number) => void,
): Promise<Contents> {
  const contents: Contents = { paths: [], sources: [], unread: [] };

  async function read(file: HandedFile, depth: number): Promise<void> {
    const { path, size } = file;
    if (isOtherArchive(path)) throw new Unopened('other-archive');
    if (isZip(path) && depth < DEEPEST_ZIP) {
      const inner = (await filesInZip(await file.open())).filter((each) => !isLitter(each.path));
      onZip(inner, size);
      for (const each of inner) await take({ ...each, path: `${path}/${each.path}` }, depth + 1);
    } else if (isZip(path)) contents.unread.push({ path, why: 'too-large' });
    else if (!mayBeSource(file)) return;
    else if (size <= LONGEST_SOURCE && contents.sources.length < MOST_SOURCES) {
      const bytes = new Uint8Array(await (await file.open()).arrayBuffer());
      contents.sources.push({ path, text: withPlainLineEnds(decodeText(bytes)) });
    } else if (isSourceName(path)) contents.unread.push({ path, why: 'too-large' });
  }

  async function take(file: HandedFile, depth: number): Promise<void> {
    if (file.path.endsWith('/')) return;
    if (!isZip(file.path)) contents.paths.push(file.path);
    try {
      await read(file, depth);
    } catch (error) {
      if (!(error instanceof Unopened)) throw error;
      contents.unread.push({ path: file.path, why: error.obstacle });
    }
  }

  for (const file of files) await take(file, 0);
  return contents;
}
