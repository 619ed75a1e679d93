import type { Snapshot } from './snapshot.ts';

export const svgFile = ({ svg }: Snapshot): Blob => new Blob([svg], { type: 'image/svg+xml' });

/** A data address, which needs no revoking. */
export const svgAddress = ({ svg }: Snapshot): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

async function paint(snapshot: Snapshot, scale: number): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = svgAddress(snapshot);
  await image.decode();
  const canvas = document.createElement('canvas');
  canvas.width = Math.floor(snapshot.width * scale);
  canvas.height = Math.floor(snapshot.height * scale);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas');
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}

export async function pngFile(snapshot: Snapshot, scale: number): Promise<Blob> {
  const { canvas } = await paint(snapshot, scale);
  return new Promise((resolve, reject) =>
    canvas.toBlob((file) => (file ? resolve(file) : reject(new Error('The browser gave no PNG')))),
  );
}

export async function pixelsOf(snapshot: Snapshot, scale: number): Promise<ImageData> {
  const context = await paint(snapshot, scale);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}
