import { transfer } from 'comlink';
import { Connection } from '$lib/tasks/connection.ts';
import type { PngService } from './png.worker.ts';
import PngWorker from './png.worker.ts?worker&inline';

/** Encoding is one call that cannot be sliced, and a slow phone may be long over it. */
const PATIENCE_SECONDS = 60;

/** In a worker, because a busy Chromium runs `toBlob` on the page's own thread. */
export async function encodePng(canvas: HTMLCanvasElement): Promise<Blob> {
  const picture = await createImageBitmap(canvas);
  const connection = new Connection<PngService>(PngWorker);
  try {
    return await connection.call((worker) => worker.encode(transfer(picture, [picture])), PATIENCE_SECONDS);
  } finally {
    connection.close();
  }
}
