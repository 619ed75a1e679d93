// What can be told of a stage from its text alone.

import { bareCode, functionIn, functionNames, lineOfFunction, type SourceText } from '../functions.ts';
import { isEmptied } from '../skeleton.ts';
import { findingText } from '../words/findings.ts';
import type { Attempt, Finding } from './finding.ts';

/** The first function that `main` reaches and that calls itself, even by way of others. */
function recursiveFunction(source: SourceText): string | undefined {
  const names = functionNames(source);
  const calledBy = (name: string): string[] => {
    const code = bareCode({ ...source, text: functionIn(source, name) ?? '' });
    const body = code.slice(code.indexOf('(') + 1);
    return names.filter((other) => new RegExp(`(?<![\\w.])${other}\\s*\\(`).test(body));
  };
  const reachedFrom = (name: string): Set<string> => {
    const reached = new Set(calledBy(name));
    for (const each of reached) for (const next of calledBy(each)) reached.add(next);
    return reached;
  };
  return [...reachedFrom('main')].find((name) => reachedFrom(name).has(name));
}

export function unwrittenFinding({ stage, source, page }: Attempt): Finding | null {
  const name = stage.tasks.find((task) => isEmptied(source, task));
  if (!name) return null;
  const sentences = [findingText[page].unwritten(name)];
  return { kind: 'unwritten', isSure: true, sentences, line: lineOfFunction(source, name), isExact: true };
}

export function recursionFinding({ stage, source, page }: Attempt): Finding | null {
  const name = stage.demands.includes('no-recursion') && recursiveFunction(source);
  if (!name) return null;
  const sentences = [findingText[page].recursion(name)];
  return { kind: 'recursion', isSure: true, sentences, line: lineOfFunction(source, name), isExact: true };
}
