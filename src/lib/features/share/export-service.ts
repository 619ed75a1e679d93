import { GIFEncoder } from 'gifenc';
import type { Settings } from '$lib/engine/search/rules.ts';
import { csvLine } from '$lib/text/csv.ts';
import type { StepRange } from './core/exports.ts';
import { indexFrame, UNCHANGED } from './core/gif-palette.ts';
import { StepTrace } from './core/step-trace.ts';

const SLICE_MS = 40;
/** The GIF disposal method that leaves a frame in place under the next. */
const KEEP = 1;

export interface TraceSlice {
  readonly csv: string;
  /** The step that the search has come to. */
  readonly step: number;
  readonly done: boolean;
}

/** Writes one file. Each export starts a worker of its own, and cancels by closing it. */
export class ExportService {
  readonly #gif = GIFEncoder();
  #lastFrame: Uint8ClampedArray | null = null;
  readonly #traces = new Map<string, { trace: StepTrace; rows: ReturnType<StepTrace['rows']> }>();

  addFrame({ data, width, height }: ImageData, delay: number): void {
    const { palette, indices } = indexFrame(data, this.#lastFrame);
    const transparency = { transparent: this.#lastFrame !== null, transparentIndex: UNCHANGED };
    this.#gif.writeFrame(indices, width, height, { palette, delay, dispose: KEEP, ...transparency });
    this.#lastFrame = data;
  }

  finishGif(): Blob {
    this.#gif.finish();
    return new Blob([this.#gif.bytes()], { type: 'image/gif' });
  }

  /** A lane's next rows: as many as one slice of time gives. */
  trace(lane: string, settings: Settings, range: StepRange): TraceSlice {
    let open = this.#traces.get(lane);
    if (!open) {
      const trace = new StepTrace(lane, settings, range);
      this.#traces.set(lane, (open = { trace, rows: trace.rows() }));
    }
    const began = performance.now();
    let csv = '';
    for (;;) {
      const { value: row, done = false } = open.rows.next();
      if (row) csv += `${csvLine(row)}\n`;
      if (done || performance.now() - began >= SLICE_MS) return { csv, step: open.trace.step, done };
    }
  }
}
