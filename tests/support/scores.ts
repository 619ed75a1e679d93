// Scores for property tests, and JavaScript itself as the judge of what they mean.

import { compileFunction } from 'node:vm';
import fc from 'fast-check';

export const PLAIN_NAMES = 'exits emptyExits lookahead row col move number edge centre home rows cols'.split(
  ' ',
);
export const SIGNS = '+ - * / % < <= > >= == != === !== && ||'.split(' ');

/** Brackets are left out at random, so that precedence decides. */
export const anyScore = (moreNames = []) =>
  fc
    .letrec((tie) => ({
      score: fc.oneof(
        { maxDepth: 4, depthSize: 'medium' },
        fc.constantFrom('exits', ...PLAIN_NAMES, ...moreNames, '0', '1', '2', '10', '.5', '2.', '1e308'),
        {
          weight: 5,
          arbitrary: fc
            .tuple(tie('score'), fc.constantFrom('+', '-', '*', '/', ...SIGNS), tie('score'))
            .map((parts) => parts.join(' ')),
        },
        fc.tuple(fc.constantFrom('', 'abs', 'sqrt', 'min'), tie('score')).map(([name, a]) => `${name}(${a})`),
        fc.tuple(fc.constantFrom('- ', '+ ', '!'), tie('score')).map((parts) => parts.join('')),
        fc
          .tuple(fc.constantFrom('min', 'max'), fc.array(tie('score'), { minLength: 2, maxLength: 3 }))
          .map(([name, parts]) => `${name}(${parts})`),
        fc.tuple(tie('score'), tie('score'), tie('score')).map(([a, b, c]) => `${a} ? ${b} : ${c}`),
      ),
    }))
    .score.filter((score) => score.length <= 500);

/** A comparison is 1 or 0 in a score, so `===` must not tell `true` from 1. */
export function inJavaScript(score) {
  const body = `const { abs, min, max, sqrt } = Math, { ${PLAIN_NAMES}, random } = values;
    return Number((${score.replace(/([=!]=)=/g, '$1')}\n));`;
  return compileFunction(body, ['values']);
}
