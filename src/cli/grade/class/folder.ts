// Reads a class from a folder or a zip on disk. Links inside it are not followed, so no other file is ever read.

import { openAsBlob } from 'node:fs';
import { lstat, readdir, readFile, stat } from 'node:fs/promises';
import { basename, sep } from 'node:path';
import {
  ClassRefused,
  decodeNames,
  isLitter,
  MOST_FILES,
  readClass,
  readZippedClass,
  Unopened,
  type HandedFile,
  type Roster,
} from '../../../lib/homework/index.ts';

const forbidden = (error?: unknown): never => {
  throw new Unopened('forbidden', error);
};

/** Paths on disk stay bytes, since a zip that was unpacked on Linux keeps its GBK names. */
async function addFiles(folder: Buffer, prefix: string, files: HandedFile[]): Promise<void> {
  const entries = await readdir(folder, { encoding: 'buffer' });
  const names = decodeNames(entries);
  for (const [i, entry] of entries.entries()) {
    const path = prefix + (names[i] ?? entry.toString('latin1')).normalize();
    if (isLitter(path)) continue;
    if (files.length > MOST_FILES) throw new ClassRefused('files');
    const onDisk = Buffer.concat([folder, Buffer.from(sep), entry]);
    const stats = await lstat(onDisk);
    if (stats.isFile())
      files.push({
        path,
        size: stats.size,
        open: () => readFile(onDisk).then((bytes) => new Blob([bytes]), forbidden),
      });
    else if (!stats.isDirectory()) files.push({ path, size: 0, open: async () => forbidden() });
    else {
      files.push({ path: `${path}/`, size: 0, open: async () => new Blob() });
      await addFiles(onDisk, `${path}/`, files).catch((error: NodeJS.ErrnoException) => {
        if (!error.syscall) throw error;
        files.push({ path: `${path}/?`, size: 0, open: async () => forbidden(error) });
      });
    }
  }
}

/** Rejects with `ClassRefused`, or with the system's error. */
export async function readClassAt(path: string): Promise<Roster> {
  const stats = await stat(path);
  if (stats.isFile()) return readZippedClass(await openAsBlob(path), basename(path));
  if (!stats.isDirectory()) throw new ClassRefused('no-zip');
  const files: HandedFile[] = [];
  await addFiles(Buffer.from(path), '', files);
  return readClass(files);
}
