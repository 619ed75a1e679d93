// Turns an expression into nested functions, so that a search does not walk its tree for each target.

import type { Expression, Name } from './expression.ts';

export type Value = () => number;

/** Each operation does what it does in JavaScript, with 1 for true and 0 for false. */
export function compile(expression: Expression, valueOf: (name: Name) => Value): Value {
  if (typeof expression === 'number') return () => expression;
  if (typeof expression === 'string') return valueOf(expression);
  const parts = expression.parts.map((part) => compile(part, valueOf));
  const [a, b, c] = parts;
  switch (expression.operation) {
    case '+':
      return () => a() + b();
    case '-':
      return () => a() - b();
    case '*':
      return () => a() * b();
    case '/':
      return () => a() / b();
    case '%':
      return () => a() % b();
    case '<':
      return () => Number(a() < b());
    case '<=':
      return () => Number(a() <= b());
    case '>':
      return () => Number(a() > b());
    case '>=':
      return () => Number(a() >= b());
    case '==':
    case '===':
      return () => Number(a() === b());
    case '!=':
    case '!==':
      return () => Number(a() !== b());
    case '&&':
      return () => a() && b();
    case '||':
      return () => a() || b();
    case '!':
      return () => Number(!a());
    case '?':
      return () => (a() ? b() : c());
    case 'negate':
      return () => -a();
    case 'abs':
      return () => Math.abs(a());
    case 'sqrt':
      return () => Math.sqrt(a());
    case 'min':
      return parts.reduce((left, right) => () => Math.min(left(), right()));
    case 'max':
      return parts.reduce((left, right) => () => Math.max(left(), right()));
  }
}
