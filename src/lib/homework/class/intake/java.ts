// What a Java file declares. Java finds a class by these names, whatever a learning system has called the file.

import { codeOf } from '../../page/tracing/statements.ts';

export interface JavaOutline {
  /** Those that are inside no other. */
  readonly types: readonly string[];
  /** What the file must be called. */
  readonly fileName: string;
  /** With its package. Null if it has no `main`. */
  readonly mainClass: string | null;
}

const TOKEN = /(?<!\.)\b(?:class|enum|interface|record)\s+([\p{L}\w$]+)|\bpublic\b|\bvoid\s+main\s*\(|[{}]/gu;

export function outlineOfJava(source: string): JavaOutline {
  const code = codeOf(source, 'Java');
  const inPackage = /^\s*package\s+([\p{L}\w$.]+)/mu.exec(code)?.[1];
  /** For each open brace, the type that it belongs to, if any. */
  const [open, types]: string[][] = [[], []];
  let [declared, isPublic, publicType, mainClass] = ['', false, '', ''];
  for (const [token, name] of code.matchAll(TOKEN)) {
    if (name && open.length === 0) {
      types.push(name);
      if (isPublic) publicType ||= name;
    }
    if (name) declared = name;
    else if (token === 'public') isPublic = open.length === 0;
    else if (token === '}') open.pop();
    else if (token === '{') open.push(declared);
    else mainClass ||= open.filter(Boolean).join('$');
    if (token === '{') declared = '';
  }
  return {
    types,
    fileName: `${publicType || (types[0] ?? 'Main')}.java`,
    mainClass: mainClass ? (inPackage ? `${inPackage}.` : '') + mainClass : null,
  };
}
