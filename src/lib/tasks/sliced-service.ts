import { transfer } from 'comlink';

const SLICE_MS = 50;

/** The share done, from 0 to 1, or the answer. */
export type Slice<Answer> = { readonly share: number } | { readonly answer: Answer };

/** Work in one piece, or a generator that yields its share done. */
type Work<Question, Answer> = (question: Question) => Answer | Generator<number, Answer>;

const isGenerator = <Answer>(work: unknown): work is Generator<number, Answer> =>
  Symbol.iterator in Object(work) && 'next' in Object(work);

const buffersIn = (answer: object): Transferable[] =>
  Object.values(answer)
    .filter((value) => ArrayBuffer.isView(value))
    .map((view) => view.buffer);

/** Answers one question. Its worker is ended after it, which both cancels the work and frees its memory. */
export class SlicedService<Question, Answer extends object> {
  readonly #work: Work<Question, Answer>;
  #begun: Answer | Generator<number, Answer> | null = null;

  constructor(work: Work<Question, Answer>) {
    this.#work = work;
  }

  advance(question: Question): Slice<Answer> {
    const began = performance.now();
    const work = (this.#begun ??= this.#work(question));
    if (!isGenerator<Answer>(work)) return transfer({ answer: work }, buffersIn(work));
    for (;;) {
      const slice = work.next();
      if (slice.done) return { answer: slice.value };
      if (performance.now() - began >= SLICE_MS) return { share: slice.value };
    }
  }
}
