// Keeps classes on the device, with their programs, results and the teacher's answers. docs/storage.md has the format.

import { createStore, delMany, getMany, keys, set, type UseStore } from 'idb-keyval';
import { warnOfFallback } from '$lib/base/browser.ts';

const VERSION = 1;

/** What the list of classes shows. */
export interface Label {
  readonly id: string;
  readonly name: string;
  readonly students: number;
  /** In milliseconds since 1970. */
  readonly droppedAt: number;
  /** The query of the assignment that it was last marked by. */
  readonly lab: string;
}

let store: UseStore | undefined;

/** Gives undefined where storage is blocked or full. */
async function attempt<Result>(action: (store: UseStore) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await action((store ??= createStore('knights-tour-lab:classes', 'parts')));
  } catch (error) {
    warnOfFallback('The class is not stored, so it lasts only until a reload.', error);
    return undefined;
  }
}

const prefixOf = (id: string): string => `${VERSION}:${id}:`;

const keysOf = async (id: string, store: UseStore): Promise<string[]> =>
  (await keys<string>(store)).filter((key) => key.startsWith(prefixOf(id)));

export const cabinet = {
  /** Returns whether it was saved. Each part has its own key, so that two tabs never write over each other's. */
  save: async (id: string, part: string, value: unknown): Promise<boolean> =>
    (await attempt((store) => set(prefixOf(id) + part, value, store).then(() => true))) ?? false,

  /** By the name of the part. */
  open: (id: string): Promise<Map<string, unknown> | undefined> =>
    attempt(async (store) => {
      const own = await keysOf(id, store);
      const values = await getMany(own, store);
      return new Map(own.map((key, i) => [key.slice(prefixOf(id).length), values[i]]));
    }),

  /** The newest first. */
  async labels(): Promise<Label[]> {
    const isLabel = (key: string): boolean => key.startsWith(`${VERSION}:`) && key.endsWith(':label');
    const labels = await attempt(async (store) =>
      getMany<Label>((await keys<string>(store)).filter(isLabel), store),
    );
    return (labels ?? []).flatMap((label) => label ?? []).sort((a, b) => b.droppedAt - a.droppedAt);
  },

  remove: (id: string): Promise<void> => attempt(async (store) => delMany(await keysOf(id, store), store)),
};
