// Compiles and runs C and C++ in workers: a lasting one for clang, which is slow to start, and a fresh one for each
// program, so that no program meets another. The page and the command each bring their own kind of worker.

import type { Compile, CompileErrors, Ending, Program } from '../../program.ts';
import type { CompiledC } from '../compile.ts';
import type { CompileAnswer, CompileQuestion, RunQuestion } from './service.ts';
import { SILENT, Thread, type EverySecond, type StartWorker } from './thread.ts';

/** In seconds. A run reports a few times a second, unless it is stuck inside the C library. */
const PATIENCE = { start: 180, compile: 90, run: 20 };

/** In seconds. Then clang's memory is freed, and the next program starts it again. */
const LONGEST_IDLE = 300;

const SLOW_COMPILE: CompileErrors = { errors: [{ kind: 'slow-compile', line: null, details: [] }] };

export interface Platform {
  readonly startClang: StartWorker;
  readonly startRun: StartWorker;
  readonly everySecond: EverySecond;
}

export class CHost {
  readonly #platform: Platform;
  readonly #clang: Thread;
  #queue: Promise<unknown> = Promise.resolve();
  #stopIdling = (): void => {};

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#clang = new Thread(platform.startClang, platform.everySecond);
  }

  /** Optional: compiling starts clang too. */
  ready(signal: AbortSignal): Promise<void> {
    return this.#withClang(signal, async () => {});
  }

  compilerOf(language: 'C' | 'C++'): Compile {
    return (source, signal) => {
      const question: CompileQuestion = { source, language };
      return this.#withClang(signal, async () => {
        const answer = await this.#clang.ask<CompileAnswer>(question, { patience: PATIENCE.compile, signal });
        if (answer && answer !== SILENT) return 'errors' in answer ? answer : this.#programOf(answer);
        this.#clang.end();
        return SLOW_COMPILE;
      });
    };
  }

  #programOf(compiled: CompiledC): Program {
    const { startRun, everySecond } = this.#platform;
    /** Starting a worker takes longer than most test cases, so one waits a moment for the next case. */
    let spare: { thread: Thread; stopWaiting: () => void } | null = null;
    const takeSpare = (): Thread | undefined => {
      const taken = spare;
      spare = null;
      taken?.stopWaiting();
      return taken?.thread;
    };
    const run: Program['run'] = async (job, onReport, signal) => {
      signal.throwIfAborted();
      const thread = takeSpare() ?? new Thread(startRun, everySecond);
      let line = 0;
      const ending = await thread.ask<Ending>({ compiled, job } satisfies RunQuestion, {
        patience: PATIENCE.run,
        signal,
        onReport(report) {
          line = report.line;
          onReport(report);
        },
      });
      if (job.isUnwatched && !spare) spare = { thread, stopWaiting: everySecond(() => takeSpare()?.end()) };
      else thread.end();
      return ending === SILENT ? { status: 'stopped', limit: 'effort', line } : ending;
    };
    return { mends: compiled.mends, suspicions: compiled.suspicions, run };
  }

  /** Waits its turn, but not to hear of an abort. */
  #withClang<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const onAbort = (): void => reject(signal.reason);
      signal.addEventListener('abort', onAbort);
      this.#queue = this.#queue
        .then(async () => {
          this.#stopIdling();
          const started = await this.#clang.ask(null, { patience: PATIENCE.start, signal });
          if (started === SILENT) throw new Error(`The compiler did not start in ${PATIENCE.start} seconds`);
          return work();
        })
        .then(resolve, reject)
        .finally(() => {
          signal.removeEventListener('abort', onAbort);
          this.#idle();
        });
    });
  }

  #idle(): void {
    let seconds = 0;
    this.#stopIdling = this.#platform.everySecond(() => {
      if (++seconds < LONGEST_IDLE) return;
      this.#stopIdling();
      this.#clang.end();
    });
  }
}
