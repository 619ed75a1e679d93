// Runs a student's program once. It has limits, but it is no sandbox.

import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { decodeText, type ProgramRun } from '../../lib/homework/index.ts';
import { tidyOnInterrupt } from '../interrupt.ts';
import { programEnvironment, withoutJavaNotice } from './environment.ts';

/** For standard output and standard error together. */
const MOST_OUTPUT = 8 * 2 ** 20;
/** A process that has left the group may hold the pipes open for ever. */
const DRAIN_MS = 500;
const IS_WINDOWS = process.platform === 'win32';

function endWithChildren(pid: number): void {
  if (IS_WINDOWS) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  try {
    process.kill(-pid, 'SIGKILL');
  } catch (error) {
    // Nothing is left in the group. macOS says so with EPERM.
    if (!['ESRCH', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/** Rejects if the program cannot be started. */
export function runOnce(
  [program, ...words]: readonly string[],
  input: string,
  seconds: number,
  folder?: string,
): Promise<ProgramRun> {
  let pid: number | undefined;
  // Listening begins before the program does, or an early Ctrl-C would leave it running.
  return tidyOnInterrupt(
    () => pid && endWithChildren(pid),
    () => {
      // Its own process group, so that one signal reaches all that it starts.
      const child = spawn(program, words, {
        cwd: folder,
        detached: !IS_WINDOWS,
        windowsHide: true,
        env: programEnvironment(),
      });
      pid = child.pid;
      return watch(child, input, seconds);
    },
  );
}

async function watch(
  child: ChildProcessWithoutNullStreams,
  input: string,
  seconds: number,
): Promise<ProgramRun> {
  await once(child, 'spawn');
  const pid = child.pid ?? NaN;
  const [exited, closed] = [once(child, 'exit'), once(child, 'close')];

  let stopped: ProgramRun['stopped'] = null;
  const stop = (limit: ProgramRun['stopped']): void => {
    if (stopped) return;
    stopped = limit;
    if (child.exitCode === null) endWithChildren(pid);
  };
  let size = 0;
  const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
    const chunks: Buffer[] = [];
    stream.on('data', (chunk: Buffer) =>
      (size += chunk.length) > MOST_OUTPUT ? stop('output') : chunks.push(chunk),
    );
    return chunks;
  });
  // A program may end without reading its input.
  child.stdin.on('error', () => {}).end(input);

  const timer = setTimeout(() => stop('time'), 1000 * seconds);
  const [code, signal] = await exited;
  clearTimeout(timer);
  // Windows knows a process's children only while it lives.
  if (!IS_WINDOWS) endWithChildren(pid);
  await Promise.race([closed, delay(DRAIN_MS, null, { ref: false })]);
  for (const stream of [child.stdout, child.stderr]) stream.destroy();
  return {
    stdout: decodeText(Buffer.concat(stdout)),
    stderr: withoutJavaNotice(decodeText(Buffer.concat(stderr))),
    stopped,
    code,
    signal,
  };
}
