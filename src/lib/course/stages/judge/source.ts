// What can be told of a stage from its text alone.

import { bareCode, functionIn, functionNames, lineOfFunction, type SourceText } from '../functions.ts';
import { isEmptied } from '../skeleton.ts';
import { findingText } from '../words/findings.ts';
import type { Attempt, Finding } from './finding.ts';

const codeOf = (source: SourceText, name: string): string =>
  bareCode({ ...source, text: functionIn(source, name) ?? '' });

/** The functions that one calls, even by way of others. */
function reachedFrom(source: SourceText, caller: string): Set<string> {
  const names = functionNames(source);
  const calledBy = (name: string): string[] => {
    const code = codeOf(source, name);
    const body = code.slice(code.indexOf('(') + 1);
    return names.filter((other) => new RegExp(`(?<![\\w.])${other}\\s*\\(`).test(body));
  };
  const reached = new Set(calledBy(caller));
  for (const each of reached) for (const next of calledBy(each)) reached.add(next);
  return reached;
}

const recursiveFunction = (source: SourceText): string | undefined =>
  [...reachedFrom(source, 'main')].find((name) => reachedFrom(source, name).has(name));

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

/** For Java, whose pasted output does not show whether it waited. */
export function hurryFinding({ stage, source, page }: Attempt): Finding | null {
  const line = stage.demands.includes('pictures') && lineOfFunction(source, 'showTour');
  if (!line) return null;
  const reads = (code: string): boolean => /\.(?:hasNext|next|read)\w*\s*\(/.test(code);
  const waits = (name: string): boolean =>
    [name, ...reachedFrom(source, name)].some((each) => reads(codeOf(source, each)));
  // One wait before the loop is not one for each picture.
  const repeated = codeOf(source, 'showTour').replace(/^[^]*?\b(?=(?:for|while|do)\b)/, '');
  const called = functionNames(source).filter((name) => repeated.includes(name));
  if (reads(repeated) || called.some(waits)) return null;
  return { kind: 'no-wait', isSure: true, sentences: [findingText[page].neverWaits], line, isExact: true };
}
