// Reading and writing zips, off the page's thread.

import { serveTasks } from '$lib/base/browser.ts';
import { ClassRefused, Unopened, type ClassProblem, type HandedFile } from './intake/files.ts';
import { readClass, readStudent, readZippedClass, type Roster } from './intake/roster.ts';
import { loadZip, ZIP_OPTIONS } from './intake/zip.ts';

/** A folder has no content. */
type Given = readonly [path: string, content: Blob | null];

export type Reading = Roster | { readonly problem: ClassProblem; readonly largest: string };

const handed = ([path, content]: Given): HandedFile => ({
  path,
  size: content?.size ?? 0,
  async open() {
    // A file may have been moved since it was chosen.
    await content
      ?.slice(0, 1)
      .arrayBuffer()
      .catch((error: unknown) => Promise.reject(new Unopened('forbidden', error)));
    return content ?? new Blob();
  },
});

const orRefusal = (reading: Promise<Roster>): Promise<Reading> =>
  reading.catch((error: unknown) => {
    if (!(error instanceof ClassRefused)) throw error;
    return { problem: error.problem, largest: error.largest };
  });

/** With a `zipName`, the one file is that zip. Otherwise the files are what the class's folder holds. */
function read({ files, zipName }: { files: readonly Given[]; zipName: string | null }): Promise<Reading> {
  const zip = zipName && files[0][1];
  return orRefusal(zip ? readZippedClass(zip, zipName) : readClass(files.map(handed)));
}

async function pack(files: readonly (readonly [name: string, text: string])[]): Promise<Blob> {
  const { BlobWriter, TextReader, ZipWriter } = await loadZip();
  const writer = new ZipWriter(new BlobWriter('application/zip'), ZIP_OPTIONS);
  for (const [name, text] of files) await writer.add(name, new TextReader(text));
  return writer.close();
}

const readOwn = (files: readonly Given[]): Promise<Reading> => orRefusal(readStudent(files.map(handed)));

const tasks = { read, readOwn, pack };

export type FilesTasks = typeof tasks;

serveTasks(tasks);
