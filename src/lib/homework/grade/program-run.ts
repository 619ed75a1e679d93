import type { Dictionary } from '../../base/index.ts';

/** What a program did on one case, whether it ran confined or as a process. */
export interface ProgramRun {
  readonly stdout: string;
  readonly stderr: string;
  /** The limit at which it was stopped. */
  readonly stopped: 'time' | 'output' | 'input' | null;
  readonly code: number | null;
  readonly signal: string | null;
  /** Only a confined run has these. This is where and why it crashed or was stopped. */
  readonly cause?: Dictionary<string>;
  /** The line at which it was stopped. */
  readonly stoppedAt?: number;
  readonly hasRead?: boolean;
  /** If it broke down after reading past its input: all that it had printed until then. */
  readonly beforeWaiting?: string;
}
