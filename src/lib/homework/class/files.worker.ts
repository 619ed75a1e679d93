// Reading and writing zips, off the page's thread.

import { serveTasks } from '$lib/base/browser.ts';
import { ClassRefused, Unopened, type ClassProblem, type HandedFile } from './intake/files.ts';
import { readClass, readZippedClass, type Roster } from './intake/roster.ts';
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

/** One file alone is a zip. Anything else is what the class's folder holds. */
async function read({
  files,
  zipName,
}: {
  files: readonly Given[];
  zipName: string | null;
}): Promise<Reading> {
  const zip = zipName === null ? null : files[0][1];
  try {
    return await (zip ? readZippedClass(zip, zipName ?? '') : readClass(files.map(handed)));
  } catch (error) {
    if (!(error instanceof ClassRefused)) throw error;
    return { problem: error.problem, largest: error.largest };
  }
}

async function pack(files: readonly (readonly [name: string, text: string])[]): Promise<Blob> {
  const { BlobWriter, TextReader, ZipWriter } = await loadZip();
  const writer = new ZipWriter(new BlobWriter('application/zip'), ZIP_OPTIONS);
  for (const [name, text] of files) await writer.add(name, new TextReader(text));
  return writer.close();
}

const tasks = { read, pack };

export type FilesTasks = typeof tasks;

serveTasks(tasks);
