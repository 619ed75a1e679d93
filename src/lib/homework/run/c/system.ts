// All that a C program can reach: a console, and a clock that counts its work. It has no files and no network.

import { ConsoleStdout, WASI, wasi } from '@bjorn3/browser_wasi_shim';
import type { Console } from '../console.ts';
import type { Job } from '../program.ts';
import type { Memory } from './reading.ts';

/** What headers.ts declares, and what the C library here lacks. */
export const SYSTEM_FUNCTIONS = [
  ...['system', 'getch', '_getch', 'getche', '_getche', 'kbhit', '_kbhit'],
  ...['clock', 'Sleep', 'GetTickCount', '__ubsan_handle_out_of_bounds'],
];

/** A terminal hands over a line at a time, which is what lets `fflush(stdin)` drop the rest of one. */
class Keyboard extends ConsoleStdout {
  readonly #console: Console;
  #rest: Uint8Array = new Uint8Array();

  constructor(console: Console) {
    super(() => {});
    this.#console = console;
  }

  override fd_read(size: number): { ret: number; data: Uint8Array } {
    if (this.#rest.length === 0 && size > 0) this.#rest = new TextEncoder().encode(this.#console.readLine());
    const data = this.#rest.subarray(0, size);
    this.#rest = this.#rest.subarray(size);
    return { ret: wasi.ERRNO_SUCCESS, data };
  }
}

export class System {
  /** Since the run began. Work and sleep move it on. */
  milliseconds = 0;
  readonly wasi: WASI;
  readonly #job: Job;
  readonly #console: Console;
  readonly #memory: Memory;

  constructor(job: Job, console: Console, memory: Memory) {
    [this.#job, this.#console, this.#memory] = [job, console, memory];
    const decoder = new TextDecoder();
    const screen = new ConsoleStdout((bytes) => console.print(decoder.decode(bytes, { stream: true })));
    this.wasi = new WASI(['program'], [], [new Keyboard(console), screen, screen], { debug: false });
  }

  get calls(): WebAssembly.ModuleImports {
    let random = this.#job.startedAt | 1;
    return {
      ...this.wasi.wasiImport,
      clock_time_get: (_clock: number, _precision: bigint, address: number) => {
        const nanoseconds = BigInt(Math.round(this.#job.startedAt + this.milliseconds)) * 1_000_000n;
        this.#memory.view.setBigUint64(address, nanoseconds, true);
        return wasi.ERRNO_SUCCESS;
      },
      random_get: (address: number, length: number) => {
        for (let i = 0; i < length; i++)
          this.#memory.view.setUint8(address + i, (random = Math.imul(random, 69069) + 1) >>> 24);
        return wasi.ERRNO_SUCCESS;
      },
      // This is how `sleep` waits. It returns at once.
      poll_oneoff: () => wasi.ERRNO_SUCCESS,
    };
  }

  get functions(): WebAssembly.ModuleImports {
    const key = (): number => {
      const line = this.#job.isCase ? this.#console.pause() : this.#console.readLine();
      return line.trim() ? line.charCodeAt(0) : '\r'.charCodeAt(0);
    };
    const keys = ['getch', '_getch', 'getche', '_getche'].map((name) => [name, key]);
    return {
      ...Object.fromEntries(keys),
      kbhit: () => 0,
      _kbhit: () => 0,
      system: (command: number) => {
        if (/^\s*pause/i.test(this.#memory.textAt(command))) this.#console.pause();
        return 0;
      },
      clock: () => BigInt(Math.round(this.milliseconds)),
      GetTickCount: () => Math.round(this.milliseconds),
      Sleep: (milliseconds: number) => void (this.milliseconds += milliseconds >>> 0),
    };
  }
}
