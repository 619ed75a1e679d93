// Reads a score by recursive descent. The text is never run as code, so a link can carry it.

import {
  FUNCTIONS,
  LONGEST_SCORE,
  NAMES,
  SIGNS_BY_PRECEDENCE,
  type Expression,
  type FunctionName,
} from './expression.ts';

export type ScoreProblem =
  | 'too-long'
  /** A word that is neither a name nor a function. */
  | 'unknown-name'
  | 'unknown-sign'
  | 'no-value'
  /** Two values stand side by side. */
  | 'no-sign'
  /** A `)`, `,` or `:` that belongs to nothing. */
  | 'stray'
  | 'unclosed'
  | 'no-colon'
  /** A function with no bracket after it. */
  | 'no-bracket'
  | 'one-value-only';

/** A piece of the text, from `at`, counted from 0. At the end of the text it is empty. */
interface Token {
  readonly at: number;
  readonly text: string;
}

/** The first thing in a text that is no part of a score. */
export class Mistake extends SyntaxError {
  readonly problem: ScoreProblem;
  readonly token: Token;

  constructor(problem: ScoreProblem, token: Token) {
    super(`Not a score: ${problem} at ${token.at}`);
    this.problem = problem;
    this.token = token;
  }
}

// `++`, `--`, `**` and the shifts are taken whole, and refused, since JavaScript would not read them as two signs.
const TOKEN =
  /(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?|[\p{L}_$][\p{L}\d_$.]*|[=!]==?|=[<>]|[<>]=|<>|([&|*+<>/-])\1|\S/gu;
const PUNCTUATION = ['(', ')', ',', '?', ':', '!', ...SIGNS_BY_PRECEDENCE.flat()];

const isNumber = ({ text }: Token): boolean => /^\.?\d/.test(text);
const isWord = ({ text }: Token): boolean => /^[\p{L}_$]/u.test(text);

class Parser {
  readonly #tokens: Token[];
  #index = 0;

  constructor(text: string) {
    this.#tokens = [...text.matchAll(TOKEN)].map((match) => ({ at: match.index, text: match[0] }));
    this.#tokens.push({ at: text.trimEnd().length, text: '' });
  }

  whole(): Expression {
    const expression = this.#conditional();
    if (this.#next.text !== '') throw this.#afterValue('stray', this.#next);
    return expression;
  }

  get #next(): Token {
    return this.#tokens[this.#index];
  }

  /** Moves past the next token if it is one of these. */
  #take<Text extends string>(...choices: readonly Text[]): Text | undefined {
    const taken = choices.find((choice) => choice === this.#next.text);
    if (taken) this.#index++;
    return taken;
  }

  #conditional(): Expression {
    const condition = this.#joined(0);
    const mark = this.#next;
    if (!this.#take('?')) return condition;
    const yes = this.#conditional();
    if (!this.#take(':')) throw this.#afterValue('no-colon', mark);
    return { operation: '?', parts: [condition, yes, this.#conditional()] };
  }

  /** Values joined by signs of this precedence or a tighter one. */
  #joined(precedence: number): Expression {
    const signs = SIGNS_BY_PRECEDENCE.at(precedence);
    if (!signs) return this.#value();
    let left = this.#joined(precedence + 1);
    for (let sign = this.#take(...signs); sign; sign = this.#take(...signs)) {
      left = { operation: sign, parts: [left, this.#joined(precedence + 1)] };
    }
    return left;
  }

  #value(): Expression {
    const token = this.#next;
    if (this.#take('+')) return this.#value();
    if (this.#take('-')) return { operation: 'negate', parts: [this.#value()] };
    if (this.#take('!')) return { operation: '!', parts: [this.#value()] };
    if (this.#take('(')) return this.#closed(token, this.#conditional());
    const name = this.#take(...NAMES);
    if (name) return name;
    const operation = this.#take(...FUNCTIONS);
    if (operation) return this.#call(operation, token);
    if (isWord(token)) throw new Mistake('unknown-name', token);
    if (!isNumber(token)) throw this.#unknownSign() ?? new Mistake('no-value', token);
    this.#index++;
    return Number(token.text);
  }

  #call(operation: FunctionName, name: Token): Expression {
    const bracket = this.#next;
    if (!this.#take('(')) throw new Mistake('no-bracket', name);
    const parts = [this.#conditional()];
    while (this.#take(',')) {
      if (operation === 'abs' || operation === 'sqrt') throw new Mistake('one-value-only', name);
      parts.push(this.#conditional());
    }
    return this.#closed(bracket, { operation, parts });
  }

  #closed(bracket: Token, inside: Expression): Expression {
    if (this.#take(')')) return inside;
    throw this.#next.text === '' ? new Mistake('unclosed', bracket) : this.#afterValue('stray', this.#next);
  }

  /** What is wrong with the next token, after a whole value. If that is only out of place, it is this problem. */
  #afterValue(problem: ScoreProblem, token: Token): Mistake {
    const next = this.#next;
    if (isNumber(next) || isWord(next) || next.text === '(' || next.text === '!')
      return new Mistake('no-sign', next);
    return this.#unknownSign() ?? new Mistake(problem, token);
  }

  #unknownSign(): Mistake | null {
    const next = this.#next;
    return next.text === '' || PUNCTUATION.includes(next.text) ? null : new Mistake('unknown-sign', next);
  }
}

/** Throws a `Mistake` for a text that is no score. */
export function parseScore(text: string): Expression {
  if (text.length <= LONGEST_SCORE) return new Parser(text).whole();
  throw new Mistake('too-long', { at: LONGEST_SCORE, text: text.slice(LONGEST_SCORE) });
}
