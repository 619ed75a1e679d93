// Lists a zip. Nothing is unpacked until it is opened, and then only into memory.

import type { Entry } from '@zip.js/zip.js';
import { formatOf } from '../../reader/formats.ts';
import { ClassRefused, decodeNames, MOST_FILES, Unopened, type HandedFile } from './files.ts';

/** Loaded when needed, so that no other page or command waits for it. */
export const loadZip = (): Promise<typeof import('@zip.js/zip.js')> =>
  import('@zip.js/zip.js/lib/zip-core-custom.js');

export const ZIP_OPTIONS = { useWebWorkers: false, filenameValidation: 'tolerant' } as const;

/** Old Windows tools write backslashes. A path is only ever a name here, so `..` leads nowhere and is dropped. */
const tidied = (path: string): string => path.replaceAll('\\', '/').replace(/(?<=^|\/)\.{0,2}\//g, '');

function pathsOf(entries: readonly Entry[]): string[] {
  const unstated = entries.filter(
    ({ bitFlag, extraFieldUnicodePath }) => !bitFlag?.languageEncodingFlag && !extraFieldUnicodePath?.valid,
  );
  const names = decodeNames(unstated.map(({ rawFilename }) => rawFilename));
  const decoded = new Map(unstated.map((entry, i) => [entry, names[i]]));
  return entries.map((entry) => tidied(decoded.get(entry) ?? entry.filename).normalize());
}

async function whyUnlisted(zip: Blob, cause: unknown): Promise<Unopened> {
  const head = new Uint8Array(await zip.slice(0, 4096).arrayBuffer());
  const isRenamed = String.fromCharCode(head[0], head[1]) !== 'PK' && (await formatOf(head)) === 'archive';
  return new Unopened(isRenamed ? 'other-archive' : 'damaged', cause);
}

/** Rejects with `Unopened`, or with `ClassRefused` if it has too many files. */
export async function filesInZip(zip: Blob): Promise<HandedFile[]> {
  const { BlobReader, BlobWriter, ZipReader } = await loadZip();
  const entries: Entry[] = [];
  try {
    for await (const entry of new ZipReader(new BlobReader(zip), ZIP_OPTIONS).getEntriesGenerator())
      if (entries.push(entry) > MOST_FILES) break;
  } catch (error) {
    throw await whyUnlisted(zip, error);
  }
  if (entries.length > MOST_FILES) throw new ClassRefused('files');
  const paths = pathsOf(entries);
  return entries.map((entry, i) => ({
    path: entry.directory ? paths[i].replace(/[^/]$/, '$&/') : paths[i],
    size: entry.uncompressedSize,
    async open() {
      if (entry.encrypted) throw new Unopened('password');
      if (entry.directory) return new Blob();
      return entry.getData(new BlobWriter(), { checkCrc32: true }).catch((error: unknown) => {
        throw new Unopened('damaged', error);
      });
    },
  }));
}
