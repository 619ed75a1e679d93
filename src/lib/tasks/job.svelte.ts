import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { watchVisibility } from '$lib/ui/visibility.ts';
import { Connection } from './connection.ts';
import type { Slice } from './sliced-service.ts';

export type JobStatus = 'idle' | 'working' | 'done' | 'cancelled' | 'failed';

/** A worker's code is fetched only when there is a question for it, which keeps lessons light. */
type WorkerLoader = () => Promise<{ default: new () => Worker }>;

export interface Answered<Question, Answer> {
  readonly question: Question;
  readonly answer: Answer;
}

/**
 * Keeps a worker's answer up to date with a question that may change, or be null. Make it as a component
 * starts, and attach `whenSeen` to its figure. A new question ends the old one's worker.
 */
export class Job<Question, Answer> {
  /** The share done, from 0 to 1. */
  share = $state(0);
  /** The latest answer, which may be to an earlier question. */
  last: Answered<Question, Answer> | null;

  readonly #key: string;
  #stop: { key: string; status: 'cancelled' | 'failed' } | null = $state.raw(null);
  #seen = $state(false);

  /** `known` is an answer from the build, so that a figure can be prerendered. */
  constructor(
    load: WorkerLoader,
    question: () => Question | null,
    known: Answered<Question, Answer> | null = null,
  ) {
    this.last = $state.raw(known);
    this.#key = $derived(JSON.stringify(question()));
    $effect(() => {
      void this.#key;
      if (!this.#seen || this.status !== 'working') return undefined;
      return untrack(() => this.#run(load, question() as Question));
    });
  }

  get status(): JobStatus {
    if (this.#key === 'null') return 'idle';
    if (this.#key === JSON.stringify(this.last?.question)) return 'done';
    return this.#stop?.key === this.#key ? this.#stop.status : 'working';
  }

  /** The answer to the present question. */
  get answer(): Answer | null {
    return this.status === 'done' && this.last ? this.last.answer : null;
  }

  readonly whenSeen: Attachment = watchVisibility((visible) => {
    if (visible) this.#seen = true;
  });

  cancel(): void {
    this.#stop = { key: this.#key, status: 'cancelled' };
  }

  retry(): void {
    this.#stop = null;
  }

  /** Returns how to abandon the run. */
  #run(load: WorkerLoader, question: Question): () => void {
    let connection: Connection<{ advance(question: unknown): unknown }> | undefined;
    let wanted = true;
    const drive = async (): Promise<void> => {
      connection = new Connection((await load()).default);
      while (wanted) {
        const slice = (await connection.call((worker) => worker.advance(question))) as Slice<Answer>;
        if (!wanted) return;
        if ('share' in slice) this.share = slice.share;
        else [this.last, wanted] = [{ question, answer: slice.answer }, false];
      }
    };
    this.share = 0;
    drive().catch(() => {
      if (wanted) this.#stop = { key: this.#key, status: 'failed' };
    });
    return () => {
      wanted = false;
      connection?.close();
    };
  }
}
