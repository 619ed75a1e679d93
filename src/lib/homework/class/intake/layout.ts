// Finds the level of a class at which its students are. A zip often has a folder round them, or one for each section.

import { isContainer, isNamed, isPersonal, nameOf, ownerOf } from './owners.ts';
import { isSourceName } from './programs.ts';

interface Entry {
  readonly path: string;
}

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
export const topOf = ({ path }: Entry): string => /^[^/]*\/?/.exec(path)?.[0] ?? '';

export const mayBeStudent = (top: string): boolean => isContainer(top) || isSourceName(top);

const inside = <File extends Entry>(files: readonly File[]): File[] =>
  files.map((file) => ({ ...file, path: file.path.slice(topOf(file).length) })).filter(({ path }) => path);

const topsOf = (files: readonly Entry[]): string[] => [...new Set(files.map(topOf))].filter(mayBeStudent);

/** As `计科1班` and `Section B`, but not `张三-计科1班`. */
const SECTION_NAME =
  /^\p{L}{0,8}[ _(（-]?[\d一二三四五六七八九十]+[)）]?班$|^(?:sec|section|class)[ _-]?(?:[a-z]|\d+)$/iu;

/** It is called so and holds people's work, or else its contents bear the numbers of several students. */
function isSection(folder: string, files: readonly Entry[]): boolean {
  const tops = [...new Set(inside(files).map(topOf))].filter(
    (top) => mayBeStudent(top) || /\.(?:docx?|pdf)$/i.test(top),
  );
  const [people, isProject] = [tops.filter(isPersonal), looksLikeProject(inside(files))];
  if (SECTION_NAME.test(nameOf(folder)) && !isProject && people.some(mayBeStudent)) return true;
  const owners = new Set(people.filter(isNamed).map((top) => ownerOf(top).key));
  owners.delete(ownerOf(folder).key);
  return owners.size > Math.max(1, isProject ? tops.length / 2 : 0) && !ownerOf(folder).id;
}

/** With no number of their own, a student keeps the section's name, since another may have a namesake. */
const outOfSection = <File extends Entry>(folder: string, files: readonly File[]): File[] =>
  inside(files).map((file) =>
    isNamed(topOf(file)) ? file : { ...file, path: `${nameOf(folder)} ${file.path}` },
  );

/** These are the parts of one program, and not students. */
export const looksLikeProject = (files: readonly Entry[]): boolean =>
  topsOf(files).some((top) => PROJECT_FOLDER.test(top) || /^main\.|^\w+\.h$/i.test(top));

/** For a folder that is all there is. One student's folder may look much the same, so loose files count only in a zip. */
function isWholeClass(files: readonly Entry[], isZipped: boolean): boolean {
  const tops = topsOf(inside(files));
  const containers = tops.filter((top) => isContainer(top) && !PROJECT_FOLDER.test(top));
  if (tops.length === 1) return tops[0].endsWith('/') && isWholeClass(inside(files), isZipped);
  const isProject = looksLikeProject(inside(files));
  return (
    containers.length > 1 ||
    (isZipped && !isProject && containers.length + tops.filter(isSourceName).length > 1)
  );
}

/** The same files, with the students at the top. `zipName` is empty if they come from no zip. */
export function withStudentsOnTop<File extends Entry>(
  files: readonly File[],
  zipName: string,
): readonly File[] {
  const [only, second] = topsOf(files);
  let isChanged = false;
  const moved = grouped(files, topOf).flatMap((own) => {
    const top = topOf(own[0]);
    const isWrapper = top === only && !second && (nameOf(top) === zipName || isWholeClass(own, !!zipName));
    if (!top.endsWith('/') || !(isWrapper || isSection(top, own))) return own;
    isChanged = true;
    return isWrapper ? inside(own) : outOfSection(top, own);
  });
  // The name counts once: a student may have called their own folder the same.
  return isChanged ? withStudentsOnTop(moved, zipName && '/') : files;
}
