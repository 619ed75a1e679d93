// The student's own names for what the IR names. Clang adds digits to tell two `%x` apart, and C++ mangles globals.

import { PAIR } from './containers.ts';
import type { IrModule } from './module.ts';
import { NAME, plainName } from './syntax.ts';

const FIELD = new RegExp(
  String.raw`^\s*(${NAME}) = getelementptr [a-z ]*(${NAME}), ptr .*, i32 0, i32 (\d+)(?:, !.*)?$`,
);

export class Names {
  readonly #words: Set<string>;
  readonly #lines: string[];
  /** By struct and field: what all the values that point to it are called, as far as they agree. */
  readonly #fields = new Map<string, string>();

  constructor(source: string, { functions }: IrModule) {
    this.#words = new Set(source.match(/[\p{L}_][\p{L}\d_]*/gu));
    this.#lines = source.split('\n');
    for (const instruction of functions.flatMap(({ body }) => body)) {
      const [, value, struct, field] = FIELD.exec(instruction) ?? [];
      if (!value || /^%\d/.test(value)) continue;
      const [key, name] = [`${struct} ${field}`, this.of(value)];
      if (name.length < (this.#fields.get(key)?.length ?? Infinity)) this.#fields.set(key, name);
    }
  }

  of(value: string): string {
    const plain = plainName(value).replace(/\.addr$/, '');
    const parts = plain.startsWith('_Z') ? mangledParts(plain) : plain.split('.');
    let name = parts.filter((part) => !/^\d+$/.test(part)).at(-1) ?? plain;
    while (!this.#words.has(name) && /.[\d_]$/.test(name)) name = name.slice(0, -1);
    return name;
  }

  ofField(struct: string, field: number): string {
    const unnamed =
      struct === PAIR || struct.includes('::pair') ? ['first', 'second'][field] : `#${field + 1}`;
    return this.#fields.get(`${struct} ${field}`) ?? unnamed;
  }

  /** The IR has no name for an array whose length is a variable, so it is read from the line that writes to it. */
  assignedOn(line: number): string {
    return /([\p{L}\w]+)\s*(?:\[[^=;]*\])+\s*[-+]?=/u.exec(this.#lines[line - 1] ?? '')?.[1] ?? '?';
  }

  /** The pointer in `*s.top++ = e`. Only its name tells it from any other pointer. */
  topOn(line: number): string | undefined {
    return /\*[^=;*{]*?(\w*top)[\s+)]*=(?!=)/i.exec(this.#lines[line - 1] ?? '')?.[1];
  }

  /** The first line that mentions it, which is where a global is declared. */
  lineOf(name: string): number | null {
    return this.#lines.findIndex((line) => line.split(/[^\p{L}\w]+/u).includes(name)) + 1 || null;
  }
}

/** `_ZZ4mainE5board` holds `main` and `board`, each after its length. */
function mangledParts(name: string): string[] {
  const [, length, rest] = /(\d+)(.*)/.exec(name) ?? [];
  return rest ? [rest.slice(0, Number(length)), ...mangledParts(rest.slice(Number(length)))] : [];
}
