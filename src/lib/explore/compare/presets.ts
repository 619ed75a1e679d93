/** The instructive cases, as compare addresses. */
export const PRESETS = {
  first: 'step=0',
  order: 'order=43218765',
  chess: 'board=8x8',
  tutorial: 'board=8x8&order=43218765',
  start: 'board=8x8&start=1,2',
  corner: 'board=8x8&start=5,1',
  none: 'start=1,2',
  stumble: 'board=8x8&start=6,5',
  lost: 'board=7x7&start=5,5',
  xiangqi: 'board=10x9&look=xiangqi',
  large: 'board=20x20',
  rule: 'board=8x8&start=6,5&left=warnsdorff&right=custom&score=exits+*+10+%2B+edge',
  holes: 'board=6x6&holes=1,1+1,2+1,5+1,6+2,1+2,6+5,1+5,6+6,1+6,2+6,5+6,6&start=1,3',
} as const;

export type PresetName = keyof typeof PRESETS;
