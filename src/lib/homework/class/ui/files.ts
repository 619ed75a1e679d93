// The page's half of files.worker.ts.

import { defineWorker } from '$lib/base/browser.ts';
import type { Given } from '../../page/ui/given-files.ts';
import type { FilesTasks, Reading } from '../files.worker.ts';
import { isSourceName } from '../intake/programs.ts';

const startWorker = defineWorker<FilesTasks>(() => import('../files.worker.ts?worker&inline'));

/** In seconds. Reading cannot pause, and 500 MB on a slow disk takes a while. */
const patience = 600;

/** One folder or one zip is the class. Several things together are its students. */
export async function readGivenClass(
  given: readonly Given[],
  signal: AbortSignal,
): Promise<[name: string, Reading]> {
  const [top = '', other] = new Set(given.map(([path]) => /^[^/]*\/?/.exec(path)?.[0] ?? ''));
  const isFolder = other === undefined && top.endsWith('/');
  const zipName = other === undefined && top && !isFolder && !isSourceName(top) ? top : null;
  const files = isFolder ? given.map(([path, file]): Given => [path.slice(top.length), file]) : given;
  const name = other === undefined ? top.replace(/\/$/, '') : `${top.replace(/\/$/, '')} …`;
  return [name, await startWorker(signal).run('read', { files, zipName }, { patience })];
}

export const readOwnFiles = (given: readonly Given[], signal: AbortSignal): Promise<Reading> =>
  startWorker(signal).run('readOwn', given, { patience });

export const packFiles = (
  files: readonly (readonly [string, string])[],
  signal: AbortSignal,
): Promise<Blob> => startWorker(signal).run('pack', files, { patience });
