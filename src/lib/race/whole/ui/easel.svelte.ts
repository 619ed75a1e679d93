import { paintScene, type Scene } from './paint.ts';

/** Paints a canvas once a frame with the latest scene, though a view, its picture and its rows may all change in one. */
export class Easel {
  painted: Scene | null = $state.raw(null);
  #next: { canvas: HTMLCanvasElement; scene: Scene; scale: number } | null = null;
  #isWaiting = false;

  show(canvas: HTMLCanvasElement, scene: Scene, scale: number): void {
    this.#next = { canvas, scene, scale };
    if (!this.#isWaiting) this.#wait();
  }

  close(): void {
    this.#next = null;
  }

  #wait(): void {
    this.#isWaiting = true;
    requestAnimationFrame(() => this.#paint());
  }

  #paint(): void {
    const next = this.#next;
    this.#isWaiting = false;
    if (!next) return;
    // One frame more, so that in a flight it comes just after the camera has moved.
    this.#wait();
    this.#next = null;
    const { canvas, scene, scale } = next;
    const { left, top, width, height } = scene.layout.axis;
    const [across, down] = [left + width, top + height].map((length) => Math.round(length * scale));
    if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
    const pen = canvas.getContext('2d');
    if (pen) paintScene(pen, scene, scale);
    this.painted = scene;
  }
}
