// Finds what a recursive function's loop needs for itself, but shares with the deeper calls that change it.

import type { Message } from '../../program.ts';
import type { IrFunction, IrModule } from './module.ts';
import type { Names } from './names.ts';

const MOVE_LIST = /^\[(?:8|9|10) x /;

/** Whether the function hands this global to a call, or it or a function that it calls stores into it. */
function fills(fn: IrFunction, global: string, module: IrModule): boolean {
  const text = fn.body.join('\n');
  const storesInto = ({ body }: IrFunction): boolean =>
    body.some((line) => {
      const entry = line.includes(`ptr ${global},`) && /^\s*(%\S+) = getelementptr/.exec(line)?.[1];
      return !!entry && body.some((other) => /^\s*store /.test(other) && other.includes(`, ptr ${entry},`));
    });
  const isHanded = (line: string): boolean =>
    !line.includes(` ${fn.name}(`) &&
    / call /.test(line) &&
    [',', ')'].some((end) => line.includes(` ${global}${end}`));
  return (
    fn.body.some(isHanded) ||
    module.functions.some((other) => text.includes(` ${other.name}(`) && storesInto(other))
  );
}

export function sharedIn(fn: IrFunction, module: IrModule, names: Names): Message[] {
  const blocks = fn.body.join('\n').split('\n\n');
  const callAt = blocks.findIndex((block) => block.includes(` ${fn.name}(`));
  return blocks.flatMap((block, at) => {
    const begins = blocks.findIndex((other) => other.startsWith(`${/br label %(\S+),/.exec(block)?.[1]}:`));
    if (!block.startsWith('for.inc') || callAt < begins || callAt > at) return [];
    const told = (kind: string, instruction: string, global: string): Message[] => [
      { kind, line: module.lineOf(instruction), details: [names.of(global)] },
    ];
    const [store, counter] = /store i32 \S+, ptr (@\S+),.*/.exec(block) ?? [];
    if (store) return told('shared-counter', store, counter);

    const inLoop = blocks.slice(begins, at).join('\n');
    for (const [read, list] of inLoop.matchAll(/getelementptr [^@\n]*, ptr (@[^\s,]+),.*/g)) {
      const { type = '', isZero } = module.globals.get(list) ?? {};
      const isFlat = MOVE_LIST.test(type) && type.lastIndexOf('[') === 0;
      if (isZero && isFlat && fills(fn, list, module)) return told('shared-list', read, list);
    }
    return [];
  });
}
