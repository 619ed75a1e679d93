// How long a search spent at each depth, in consecutive columns of steps. A step changes the depth by one,
// so a column's depths are an unbroken range, and only that range is stored.

/** The same numbers, in an array with room for this many. */
export function withRoom<Numbers extends Uint32Array | Float64Array>(array: Numbers, room: number): Numbers {
  if (room <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => Numbers)(2 ** Math.ceil(Math.log2(room)));
  larger.set(array);
  return larger;
}

export class Columns {
  count = 0;
  /** By column: its least depth, and where its entries begin in `steps`. They end where the next column's begin. */
  lows = new Uint32Array(16);
  starts = new Uint32Array(16);
  steps = new Uint32Array(64);

  get entries(): number {
    return this.starts[this.count];
  }

  /** Adds a column from the entries `low` to `high` of an array that is indexed by depth. */
  push(byDepth: Uint32Array, low: number, high: number): void {
    let at = this.entries;
    this.lows = withRoom(this.lows, this.count + 1);
    this.starts = withRoom(this.starts, this.count + 2);
    this.steps = withRoom(this.steps, at + high - low + 1);
    for (let depth = low; depth <= high; depth++) this.steps[at++] = byDepth[depth];
    this.lows[this.count] = low;
    this.starts[++this.count] = at;
  }

  /** The columns from `first` up to `end`, with every `factor` of them joined into one. */
  joined(first: number, end: number, factor: number, deepest: number): Columns {
    const { lows, starts, steps } = this;
    const [joined, byDepth] = [new Columns(), new Uint32Array(deepest + 1)];
    const stop = Math.min(end, this.count);
    for (let group = first; group < stop; group += factor) {
      let low = deepest;
      let high = 0;
      for (let column = group; column < group + factor && column < stop; column++) {
        let depth = lows[column];
        low = Math.min(low, depth);
        for (let at = starts[column]; at < starts[column + 1]; at++) byDepth[depth++] += steps[at];
        high = Math.max(high, depth - 1);
      }
      joined.push(byDepth, low, high);
      byDepth.fill(0, low, high + 1);
    }
    return joined;
  }
}
