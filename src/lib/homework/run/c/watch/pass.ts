// Rewrites a program's IR so that it tells what it does: its line, its calls, its loops and its writes to arrays.

import type { Message } from '../../program.ts';
import { MOST_ARGUMENTS, type FunctionInfo } from '../../record/report.ts';
import { CRASHES, type Layout, type Statement } from './layout.ts';
import type { IrFunction, IrModule } from './module.ts';
import type { Names } from './names.ts';
import { Places } from './places.ts';
import { sharedIn } from './shared.ts';
import { aroundCall, beforeStore, type Context } from './statements.ts';
import { callIn, operandOf, partsOf, splitList, type Call, type Operand } from './syntax.ts';
import { isInteger } from './types.ts';
import { SUPPORT, Writer } from './writer.ts';

const numberParameters = ({ head, name }: IrFunction): Operand[] =>
  splitList(head.slice(head.indexOf(`${name}(`) + name.length + 1, head.lastIndexOf(')')))
    .map(operandOf)
    .filter(({ type, value }) => isInteger(type) && /^%\D/.test(value))
    .slice(0, MOST_ARGUMENTS);

const OPAQUE = 'store i8 1, ptr @watch_opaque';

function watchCall(context: Context, call: Call, instruction: string, line: number): void {
  const { writer, module } = context;
  // The last argument of scanf_s may be a length.
  if (call.callee === '@scanf' && call.operands[1]?.type === 'i32')
    writer.hook('crash', [CRASHES.indexOf('scanf-address')]);
  if (aroundCall(context, call, instruction, line)) return;
  writer.add(instruction);
  const isOwn = module.functions.some(({ name }) => name === call.callee);
  if (!isOwn && !call.callee.startsWith('@__ubsan')) writer.add(OPAQUE);
}

function watchAccess(context: Context, instruction: string, line: number): void {
  const { writer, places } = context;
  const [first, second] = partsOf(instruction.replace(/^.* = (?=load )/, '').trim());
  const pointer = operandOf(second).value;
  const { isDeclared, indices, isLoaded } = places.of(pointer);
  const isDirect = isDeclared && !isLoaded && !indices.some(({ follows }) => follows);
  if (!isDirect) writer.add(`call void @watch_address(ptr ${pointer})`);
  // Clang checks the indices of declared arrays. Of any other, we know only that none is negative.
  if (indices.length === 2)
    for (const { terms, length } of indices)
      if (length === undefined && terms[0].startsWith('%'))
        writer.add(`call void @watch_sign(i32 ${writer.sum(terms)})`);
  const isStore = instruction.trimStart().startsWith('store');
  if (isStore && !beforeStore(context, operandOf(first), pointer, line) && !isDirect) writer.add(OPAQUE);
  writer.add(instruction);
}

function watchFunction(context: Context, number: number): string {
  const { fn, writer, module } = context;
  const [entry, ...body] = fn.body;
  const lineNow = (): string => writer.value('load i32, ptr @watch_line');
  writer.add(entry);
  const given = numberParameters(fn).map((parameter) => writer.word(parameter));
  writer.hook('enter', [number, lineNow(), ...[...given, 0, 0, 0, 0].slice(0, MOST_ARGUMENTS)]);
  writer.add(`store i32 ${fn.line}, ptr @watch_line`);
  writer.add('call void @watch_tick()');

  const labels = new Set<string>();
  /** The line last stored in this block. */
  let stored = 0;
  /** All `return` statements end in one block, which has the line of the closing brace. */
  let isLeaving = false;
  for (const instruction of body) {
    const label = /^([\w.]+):/.exec(instruction)?.[1];
    if (label) {
      labels.add(label);
      [stored, isLeaving] = [0, /^(?:return|cleanup)/.test(label)];
    }
    const line = module.lineOf(instruction);
    // The end of a `switch` is a line of text, but no instruction.
    if (line && line !== stored && !isLeaving && !/ = phi |^\s*\]/.test(instruction))
      writer.add(`store i32 ${(stored = line)}, ptr @watch_line`);

    const jumps = /^\s*br /.test(instruction) ? [...instruction.matchAll(/label %([\w.]+)/g)] : [];
    if (jumps.some(([, target]) => labels.has(target))) writer.add('call void @watch_tick()');
    if (/^\s*ret /.test(instruction)) writer.hook('leave', [lineNow()]);
    const call = callIn(instruction);
    if (call) stored = 0;
    if (call) watchCall(context, call, instruction, line);
    else if (/^\s*(?:store |\S+ = load )/.test(instruction)) watchAccess(context, instruction, line);
    else writer.add(instruction);
  }
  return writer.lines.join('\n');
}

export interface Watched {
  readonly ir: string;
  readonly layout: Layout;
  readonly suspicions: readonly Message[];
}

export function watch(module: IrModule, names: Names): Watched {
  const statements: Statement[] = [];
  const functions: FunctionInfo[] = [];
  const bodies = new Map<string, string>();
  for (const fn of module.functions) {
    const context = {
      module,
      names,
      fn,
      statements,
      places: new Places(fn, module, names),
      writer: new Writer(),
    };
    bodies.set(fn.head, watchFunction(context, functions.length));
    const parameters = numberParameters(fn).map(({ value }) => names.of(value));
    functions.push({ name: names.of(`@"${fn.title}"`), parameters });
  }
  const suspicions = module.functions.flatMap((fn) => sharedIn(fn, module, names));
  return { ir: module.withBodies(bodies) + SUPPORT, layout: { statements, functions }, suspicions };
}
