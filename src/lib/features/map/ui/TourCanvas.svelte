<!-- Repaints at most once a frame, however many changes come between. -->
<script lang="ts">
  import { watchPalette, type Palette } from '$lib/ui/chart/palette.ts';
  import type { TourMap } from '../core/tour-map.ts';
  import type { Camera, Scene } from './camera.ts';
  import { paintTour } from './painter.ts';

  let {
    tour,
    image,
    scene,
    camera,
  }: { tour: TourMap; image: HTMLCanvasElement; scene: Scene; camera: Camera } = $props();

  let canvas: HTMLCanvasElement;
  let palette: Palette | null = $state.raw(null);

  $effect(() => watchPalette((colours) => (palette = colours)));

  $effect(() => {
    if (!palette) return undefined;
    const subject = [tour, image, { scene, camera, palette }] as const;
    const frame = requestAnimationFrame(() => {
      const density = Math.min(devicePixelRatio, 2);
      const [width, height] = [Math.round(scene.width * density), Math.round(scene.height * density)];
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const pen = canvas.getContext('2d', { alpha: false });
      pen?.setTransform(width / scene.width, 0, 0, height / scene.height, 0, 0);
      if (pen) paintTour(pen, ...subject);
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<canvas bind:this={canvas} width="0" height="0"></canvas>

<style>
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
