// Finds the level of a class at which its students are. A zip often has a folder round them, or one for each section.

import type { HandedFile } from './files.ts';
import { isContainer, isNamed, nameOf, ownerOf } from './owners.ts';
import { isSourceName } from './programs.ts';

const PROJECT_FOLDER =
  /^(?:src|source|include|inc|lib|bin|obj|out|build|debug|release|x64|docs?|tests?|com|org|cn|old|v\d+)\/$/i;

export function grouped<Each>(all: readonly Each[], keyOf: (each: Each) => string): Each[][] {
  const groups = new Map<string, Each[]>();
  for (const each of all) {
    const key = keyOf(each);
    if (!groups.get(key)?.push(each)) groups.set(key, [each]);
  }
  return [...groups.values()];
}

/** The first part of its path, with a slash if that is a folder. */
export const topOf = ({ path }: HandedFile): string => /^[^/]*\/?/.exec(path)?.[0] ?? '';

export const mayBeStudent = (top: string): boolean => isContainer(top) || isSourceName(top);

const inside = (files: readonly HandedFile[]): HandedFile[] =>
  files.map((file) => ({ ...file, path: file.path.slice(topOf(file).length) })).filter(({ path }) => path);

const topsOf = (files: readonly HandedFile[]): string[] =>
  [...new Set(files.map(topOf))].filter(mayBeStudent);

/** Its contents are named for several students. A student's own folder may hold a few drafts that are named by date. */
function isSection(folder: string, files: readonly HandedFile[]): boolean {
  const owners = new Set(
    topsOf(inside(files))
      .filter(isNamed)
      .map((top) => ownerOf(top).key),
  );
  return owners.size > (isNamed(folder) ? 3 : 1);
}

/** For a folder that is all there is. One student's folder may look much the same, so loose files count only in a zip. */
function isWholeClass(files: readonly HandedFile[], isZipped: boolean): boolean {
  const tops = topsOf(inside(files));
  const containers = tops.filter((top) => isContainer(top) && !PROJECT_FOLDER.test(top));
  if (tops.length === 1) return tops[0].endsWith('/') && isWholeClass(inside(files), isZipped);
  const isProject = tops.some((top) => /^main\.|^\w+\.h$/i.test(top));
  return (
    containers.length > 1 ||
    (isZipped && !isProject && containers.length + tops.filter(isSourceName).length > 1)
  );
}

/** The same files, with the students at the top. `zipName` is empty if they come from no zip. */
export function withStudentsOnTop(files: readonly HandedFile[], zipName: string): readonly HandedFile[] {
  const [only, second] = topsOf(files);
  let isChanged = false;
  const moved = grouped(files, topOf).flatMap((own) => {
    const top = topOf(own[0]);
    const isWrapper = top === only && !second && (nameOf(top) === zipName || isWholeClass(own, !!zipName));
    if (!top.endsWith('/') || !(isWrapper || isSection(top, own))) return own;
    isChanged = true;
    return inside(own);
  });
  // The name counts once: a student may have called their own folder the same.
  return isChanged ? withStudentsOnTop(moved, zipName && '/') : files;
}
