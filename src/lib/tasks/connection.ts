import { wrap, type Remote } from 'comlink';

// Every service answers in slices of milliseconds, so this much silence means that its worker is gone.
const SILENT_SECONDS = 10;

/** A worker's service. The worker starts with the first call; if it dies, the next call starts another. */
export class Connection<Service> {
  readonly #Worker: new () => Worker;
  readonly #onFailure?: () => void;
  #live: { worker: Worker; service: Remote<Service> } | null = null;
  readonly #waiting = new Set<(cause: Error) => void>();

  /** `onFailure` also hears of a worker that fails while no call is waiting. */
  constructor(WorkerClass: new () => Worker, onFailure?: () => void) {
    this.#onFailure = onFailure;
    this.#Worker = WorkerClass;
  }

  /** Rejects if the worker fails, falls silent or is closed before it answers. */
  call<Answer>(
    ask: (service: Remote<Service>) => Promise<Answer>,
    patience = SILENT_SECONDS,
  ): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const answer = ask((this.#live ??= this.#start()).service);
      // Counting ticks, where one long timer would blame the worker for a laptop's sleep.
      let seconds = 0;
      const watchdog = setInterval(() => ++seconds >= patience && this.close('The worker fell silent'), 1000);
      const settle =
        <Value>(finish: (value: Value) => void) =>
        (value: Value): void => {
          clearInterval(watchdog);
          this.#waiting.delete(fail);
          finish(value);
        };
      const fail = settle<Error>(reject);
      this.#waiting.add(fail);
      answer.then(settle(resolve), fail);
    });
  }

  close(cause = 'The worker was closed'): void {
    this.#live?.worker.terminate();
    this.#live = null;
    for (const fail of this.#waiting) fail(new Error(cause));
  }

  #start(): { worker: Worker; service: Remote<Service> } {
    const worker = new this.#Worker();
    worker.addEventListener('error', (event) => {
      this.close(event.message || 'The worker failed');
      this.#onFailure?.();
    });
    return { worker, service: wrap<Service>(worker) };
  }
}
