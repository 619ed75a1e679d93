import { finish } from '../../lib/engine/index.ts';
import { judgeRun, type Workplace } from '../../lib/homework/index.ts';

/** Ctrl-C ends the whole command, so nothing here is ever aborted. */
export const workplace: Workplace = {
  signal: new AbortController().signal,
  perform: async (work) => finish(work),
  judge: async (seen) => finish(judgeRun(seen)),
};
