/** The pen of a new canvas, which is kept in memory because its pixels will be read. */
export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error(`The browser gave no canvas of ${width} by ${height} pixels`);
  return pen;
}

/** A data address, which needs no revoking. */
export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export async function decodeSvg(svg: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: svgAddress(svg) });
  await image.decode();
  return image;
}
