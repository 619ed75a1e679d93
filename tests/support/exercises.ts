// Each takes a `sheet`: the locator of one `[data-exercise]`.

import { coordinatesOf } from '../../src/lib/engine/board/board.ts';
import { questionFor } from '../../src/lib/course/exercises/question.ts';
import { expect } from './page.ts';

/** The question on show, with its answer. */
export async function questionIn(sheet) {
  const { exercise, seed, strategy } = await sheet.evaluate((element) => ({ ...element.dataset }));
  return questionFor(exercise, Number(seed), strategy);
}

export async function pick(sheet, size, square) {
  const surface = sheet.locator('[data-surface]');
  // A forced click would hit the lesson's bar, where that covers the board.
  await surface.evaluate((board) => board.scrollIntoView({ block: 'center' }));
  const { width, height } = await surface.boundingBox();
  const [row, column] = coordinatesOf(size, square);
  const position = { x: ((column - 0.5) / size.cols) * width, y: ((row - 0.5) / size.rows) * height };
  // The layers lie over the surface, and the board hears a click on any of them.
  await surface.click({ position, force: true });
}

export async function answerRightly(sheet) {
  const { kind, run, positions, answer } = await questionIn(sheet);
  if (kind === 'exists' || kind === 'big-o') await sheet.locator(`[data-choice="${answer}"]`).click();
  else if (kind === 'trace') for (const { path } of positions.slice(1)) await pick(sheet, run, path.at(-1));
  else if (kind !== 'degrees') await pick(sheet, run, answer);
  else {
    for (const [i, degree] of answer.entries())
      await sheet
        .locator('select')
        .nth(i)
        .selectOption({ index: degree === null ? 0 : degree + 1 });
    await sheet.locator('.primary').click();
  }
}

/** In the bug clinic. By default it names the fault that the program has. */
export async function diagnose(clinic, fault) {
  await clinic.getByRole('combobox').selectOption(fault ?? (await clinic.getAttribute('data-fault')));
  await clinic.locator('form .primary').click();
}

export const another = (sheet) => sheet.locator('[data-another]').click();

export const expectMark = (sheet, mark) => expect(sheet.locator(`[data-mark=${mark}]`)).toBeVisible();

export const expectTally = (sheet, right, tried) =>
  expect(sheet.locator(`[data-right="${right}"][data-tried="${tried}"]`)).toBeAttached();
