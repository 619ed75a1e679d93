// Finds what a recursive function's loop needs for itself, but shares with the deeper calls that change it.

import type { Message } from '../../program.ts';
import type { IrFunction, IrModule } from './module.ts';
import type { Names } from './names.ts';

/** Room for the eight moves, with one index. */
const MOVE_LIST = /^\[(?:8|9|10) x [^[]/;

const storesInto = (lines: readonly string[], global: string): boolean =>
  lines.some((line) => {
    const entry = line.includes(`ptr ${global},`) && /^\s*(%\S+) = getelementptr/.exec(line)?.[1];
    return !!entry && lines.some((other) => /^\s*store /.test(other) && other.includes(`, ptr ${entry},`));
  });

/** Whether these lines of a function store into the global, hand it to another function, or call one that stores. */
function changes(lines: readonly string[], global: string, fn: IrFunction, module: IrModule): boolean {
  const calls = lines.filter((line) => / call /.test(line) && !line.includes(` ${fn.name}(`));
  const isCalled = ({ name }: IrFunction): boolean => calls.some((line) => line.includes(` ${name}(`));
  return (
    storesInto(lines, global) ||
    calls.some((line) => line.includes(` ${global},`) || line.includes(` ${global})`)) ||
    module.functions.some((other) => isCalled(other) && storesInto(other.body, global))
  );
}

export function sharedIn(fn: IrFunction, module: IrModule, names: Names): Message[] {
  const blocks = fn.body.join('\n').split('\n\n');
  const callAt = blocks.findIndex((block) => block.includes(` ${fn.name}(`));
  const told = (kind: string, instruction: string, global: string): Message[] => [
    { kind, line: module.lineOf(instruction), details: [names.of(global)] },
  ];
  return blocks.flatMap((block, at) => {
    const begins = blocks.findIndex((other) => other.startsWith(`${/br label %(\S+),/.exec(block)?.[1]}:`));
    if (!block.startsWith('for.inc') || callAt < begins || callAt > at) return [];
    const [store, counter] = /store i32 \S+, ptr (@\S+),.*/.exec(block) ?? [];
    if (store) return told('shared-counter', store, counter);

    const loop = blocks.slice(begins, at).join('\n');
    for (const [read, list] of loop.matchAll(/getelementptr [^@\n]*, ptr (@[^\s,]+),.*/g)) {
      const { type = '', isZero } = module.globals.get(list) ?? {};
      // A loop that changes the list itself may be putting it back after each call.
      const isLost = changes(fn.body, list, fn, module) && !changes(loop.split('\n'), list, fn, module);
      if (isZero && MOVE_LIST.test(type) && isLost) return told('shared-list', read, list);
    }
    return [];
  });
}
