// The look of the Word document: A4, and the fonts and sizes that Chinese course reports usually ask for. Word counts
// a font's size in half points, and lengths in twentieths of a point.

import type { IFontAttributesProperties, IParagraphStyleOptions, IStylesOptions } from 'docx';
import type { Language } from '../../base/index.ts';

const MARGIN = 1418;
export const PAGE = {
  size: { width: 11906, height: 16838 },
  margin: { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN },
};
export const TEXT_WIDTH = PAGE.size.width - 2 * MARGIN;
export const CODE_SIZE = 18;

const fontOf = (latin: string, eastAsia: string): IFontAttributesProperties => ({
  ascii: latin,
  hAnsi: latin,
  cs: latin,
  eastAsia,
});
const BODY = fontOf('Times New Roman', '宋体');
const HEADING = { font: fontOf('Arial', '黑体'), bold: true, color: '000000' };
const SINGLE = { line: 240, before: 0, after: 0 };

const style = (id: string, name: string): IParagraphStyleOptions => ({
  id,
  name,
  basedOn: 'Normal',
  quickFormat: true,
});

export const stylesIn = (language: Language): IStylesOptions => ({
  default: {
    document: { run: { font: BODY, size: 24, language: { value: 'en-GB', eastAsia: 'zh-CN' } } },
    title: {
      run: { ...HEADING, size: 52 },
      paragraph: { alignment: 'center', spacing: { before: 2400, after: 1600 } },
    },
    heading1: {
      run: { ...HEADING, size: 30 },
      paragraph: { keepNext: true, outlineLevel: 0, spacing: { before: 320, after: 120 } },
    },
    heading2: {
      run: { ...HEADING, size: 26 },
      paragraph: { keepNext: true, outlineLevel: 1, spacing: { before: 200, after: 100 } },
    },
  },
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    {
      ...style('BodyText', 'Body Text'),
      paragraph:
        language === 'zh'
          ? { spacing: { line: 360 }, indent: { firstLine: 480 } }
          : { spacing: { line: 276, after: 120 } },
    },
    {
      ...style('Cover', 'Cover'),
      run: { size: 28 },
      paragraph: { indent: { left: 2400 }, spacing: { after: 280 } },
    },
    {
      ...style('Figure', 'Figure'),
      paragraph: { alignment: 'center', keepNext: true, spacing: { before: 160 } },
    },
    {
      ...style('Caption', 'caption'),
      run: { size: 21 },
      paragraph: { alignment: 'center', keepLines: true, spacing: { before: 80, after: 120 } },
    },
    { ...style('TableText', 'Table Text'), run: { size: 21 } },
    {
      ...style('Code', 'Code'),
      run: { font: fontOf('Courier New', '宋体'), size: CODE_SIZE, noProof: true },
      paragraph: { spacing: SINGLE },
    },
  ],
  characterStyles: [{ id: 'PlaceholderText', name: 'Placeholder Text', run: { color: '767676' } }],
});
