// The files of a drop or of the picker, with folders opened.

import { visibleName } from '../../assessment/report.ts';
import type { Submission } from './checker.svelte.ts';

const isHidden = (path: string): boolean => /(^|\/)(\.|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/i.test(path);

const byName = new Intl.Collator('en', { numeric: true });

/** What systems leave in a folder is no one's work. A hidden file that was chosen by itself is kept. */
const submissionsOf = (files: readonly Given[]): Submission[] =>
  files
    .filter(([path]) => !path.includes('/') || !isHidden(path))
    .flatMap(([path, content]) => (content ? [{ name: visibleName(path), content }] : []))
    .sort((a, b) => (a.name.includes('/') && b.name.includes('/') ? byName.compare(a.name, b.name) : 0));

export const pickedPaths = (files: FileList | null): Given[] =>
  [...(files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);

export const pickedFiles = (files: FileList | null): Submission[] => submissionsOf(pickedPaths(files));

/** A folder's path ends with a slash, and it has no file. */
export type Given = readonly [path: string, file: File | null];

async function filesUnder(entry: FileSystemEntry): Promise<Given[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile)
    return [
      [
        path,
        await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      ],
    ];
  if (isHidden(entry.name)) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  let files: Given[] = [[`${path}/`, null]];
  // A reader gives its entries a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return files;
    for (const inner of entries) files = files.concat(await filesUnder(inner));
  }
}

/** Call it during the drop: the browser then withdraws the items. */
export async function droppedPaths({ items }: DataTransfer): Promise<Given[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesUnder(entry);
    return file ? [[file.name, file] as const] : [];
  });
  return (await Promise.all(found)).flat();
}

export const droppedFiles = async (dropped: DataTransfer): Promise<Submission[]> =>
  submissionsOf(await droppedPaths(dropped));
