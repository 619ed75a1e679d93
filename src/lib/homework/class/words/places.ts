// Messages about a joined program, at the student's own files and lines.

import { dictionary, type Language } from '../../../base/index.ts';
import { visibleName } from '../../assessment/report.ts';
import type { Ending, Message } from '../../run/program.ts';
import { wordMessage } from '../../run/words/messages.ts';
import type { Joined } from '../join.ts';

const placeText = dictionary(
  {
    at: (file: string, line: number, sentence: string): string => `${file}, line ${line}: ${sentence}`,
    effort: 'It was still running when it had used all the work that this case allows.',
    output: 'It was stopped for printing too much.',
    input: 'It keeps asking for input, and there is no more.',
  },
  {
    at: (file, line, sentence) => `${file} 第 ${line} 行：${sentence}`,
    effort: '这个用例允许的运算量已经用完，程序仍未结束。',
    output: '输出太多，程序已被停止。',
    input: '程序反复读取输入，可是输入已经结束了。',
  },
);

const LONGEST_SENTENCE = 400;

/** A sentence may quote the program, so it is made safe to show. */
export function wordAt(
  { places }: Joined,
  line: number | null,
  sentence: string,
  language: Language,
): string {
  const place = line ? places[line - 1] : null;
  const whole = place ? placeText[language].at(place.file, place.line, sentence) : sentence;
  return visibleName(whole.slice(0, LONGEST_SENTENCE).replace(/\s+/g, ' '));
}

export const wordMessageIn = (joined: Joined, message: Message, language: Language): string =>
  wordAt(joined, message.line, wordMessage(message, joined.language, language), language);

export function wordEndingIn(
  joined: Joined,
  ending: Exclude<Ending, { status: 'ended' }>,
  language: Language,
): string {
  if (ending.status === 'crash') return wordMessageIn(joined, ending.message, language);
  const limit = ending.status === 'waiting' ? 'input' : ending.limit;
  return wordAt(joined, ending.line, placeText[language][limit === 'reader' ? 'effort' : limit], language);
}
