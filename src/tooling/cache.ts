import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Remembers a slow result until one of the files that compute it changes. With no files, it always computes. */
export function cached(
  folder: string,
  name: string,
  sources: readonly string[],
  compute: () => unknown,
): unknown {
  if (sources.length === 0) return compute();
  const hash = createHash('sha256');
  for (const file of [...sources].sort()) hash.update(readFileSync(file));
  const path = join(folder, `${encodeURIComponent(name)}-${hash.digest('hex').slice(0, 16)}.json`);
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true });
    // Renamed into place, so that an interrupted build leaves no half-written result.
    writeFileSync(`${path}.${process.pid}`, JSON.stringify(compute()));
    renameSync(`${path}.${process.pid}`, path);
  }
  return JSON.parse(readFileSync(path, 'utf8'));
}
