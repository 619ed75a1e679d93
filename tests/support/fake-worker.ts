// A worker in the test's own thread, behind a real message channel.

import { onTestFinished, vi } from 'vitest';

/** `serve` is given each new worker's end of its channel. `started` lists the workers. */
export function fakeWorkers(serve) {
  const started = [];
  class FakeWorker extends EventTarget {
    isAlive = true;
    #channel = new MessageChannel();

    constructor() {
      super();
      started.push(this);
      this.#channel.port1.onmessage = ({ data }) => this.dispatchEvent(new MessageEvent('message', { data }));
      serve(this.#channel.port2);
    }

    postMessage(message, transfer) {
      this.#channel.port1.postMessage(message, transfer);
    }

    terminate() {
      this.isAlive = false;
      this.#channel.port1.close();
    }

    /** As an uncaught error in it would. */
    die(message) {
      this.dispatchEvent(Object.assign(new Event('error'), { message }));
    }
  }
  return {
    started,
    load: async () => ({ default: FakeWorker }),
    alive: () => started.filter(({ isAlive }) => isAlive),
  };
}

/** A promise that the test settles when it chooses. */
export function deferred() {
  const handles = {};
  const promise = new Promise((resolve, reject) => Object.assign(handles, { resolve, reject }));
  return { promise, ...handles };
}

/** Runs every promise callback that is ready. */
export const flushPromises = () => new Promise((resolve) => setImmediate(resolve));

export const until = (check) => vi.waitUntil(check, { interval: 1, timeout: 20_000 });

/** The messages of the failures that this test reports. */
export function watchFailures() {
  const messages = [];
  const spy = vi.spyOn(console, 'error').mockImplementation((error) => messages.push(error.message));
  onTestFinished(() => spy.mockRestore());
  return messages;
}
