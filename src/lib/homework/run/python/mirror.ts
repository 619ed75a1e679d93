// What the record says that one array holds. Where Python finds otherwise, this notes the difference.

import { LARGEST_INDEX, type Recorder } from '../record/recorder.ts';
import { NO_ARRAY, type ArrayInfo, type EventKind } from '../record/report.ts';
import { ABSENT, EXTENT } from './protocol.ts';

type Rows = Map<number, Map<number, number>>;

function put(rows: Rows, row: number, column: number, value: number): void {
  if (!rows.get(row)?.set(column, value)) rows.set(row, new Map([[column, value]]));
}

export class Mirror {
  readonly #recorder: Recorder;
  readonly #array: number;
  readonly #rows: Rows = new Map();
  /** By line. */
  readonly #sites: Record<Exclude<EventKind, 'return'>, number[]> = { write: [], found: [], pop: [] };
  /** What the first entry held before it was written. */
  #blank: number | undefined;
  /** The entry that a set or a dict began with. */
  #firstKey: string | undefined;

  constructor(recorder: Recorder, info: ArrayInfo) {
    this.#recorder = recorder;
    this.#array = recorder.addArray(info);
  }

  write(line: number, row: number, column: number, old: number, value: number): void {
    if (value === ABSENT) return;
    if (old !== ABSENT) this.#blank ??= old;
    this.#firstKey ??= String([row, column]);
    this.found(line, row, column, old);
    this.#note('write', line, row, column, value);
  }

  found(line: number, row: number, column: number, value: number): void {
    if (value === ABSENT || this.#rows.get(row)?.get(column) === value) return;
    this.#note('found', line, row, column, value);
  }

  pop(line: number, row: number): void {
    this.#note('pop', line, row, 0, 0);
  }

  /** `entries` holds a row, a column and a value for each. */
  replace(line: number, extent: number, entries: Int32Array): void {
    const fresh: Rows = new Map();
    for (let i = 0; i < entries.length; i += 3) put(fresh, entries[i], entries[i + 1], entries[i + 2]);
    const blank = extent === EXTENT.sparse ? 0 : (this.#blank ?? 0);
    if (this.#isNewStart(extent, entries)) return this.#begin(line, extent, entries);
    for (const [row, columns] of [...this.#rows].sort(([a], [b]) => b - a)) {
      if (extent >= 0 && row >= extent) this.pop(line, row);
      else
        for (const column of columns.keys())
          this.found(line, row, column, fresh.get(row)?.get(column) ?? blank);
    }
    // An entry of a fixed list is first noted when it is written.
    if (extent === EXTENT.fixed) return;
    for (let i = 0; i < entries.length; i += 3) this.found(line, entries[i], entries[i + 1], entries[i + 2]);
  }

  /** As in `path = [start]` or `seen = {start}`. The start that it had may only have been copied. */
  #isNewStart(extent: number, entries: Int32Array): boolean {
    if (extent === EXTENT.sparse)
      return entries.length === 3 && String(entries.subarray(0, 2)) !== this.#firstKey;
    const known = this.#rows.get(0);
    return extent === 1 && entries.some((value, i) => i % 3 === 2 && known?.get(entries[i - 1]) !== value);
  }

  /** Notes it as if an empty one had been given that entry. */
  #begin(line: number, extent: number, entries: Int32Array): void {
    const isSparse = extent === EXTENT.sparse;
    this.replace(line, isSparse ? extent : 0, new Int32Array());
    this.#firstKey = undefined;
    for (let i = 0; i < entries.length; i += 3)
      this.write(line, entries[i], entries[i + 1], isSparse ? 0 : ABSENT, entries[i + 2]);
  }

  #note(kind: Exclude<EventKind, 'return'>, line: number, row: number, column: number, value: number): void {
    if (this.#array === NO_ARRAY || this.#recorder.isFull) return;
    if (Math.abs(row) > LARGEST_INDEX || Math.abs(column) > LARGEST_INDEX) return;
    if (kind === 'pop') this.#rows.delete(row);
    else put(this.#rows, row, column, value);
    const site = (this.#sites[kind][line] ??= this.#recorder.addSite(kind, this.#array, line));
    this.#recorder.note(site, row, column, value);
  }
}
