<!-- A path that is known in full, with the play controls. Step n shows its first n squares. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Size, Square } from '$lib/engine/board/board.ts';
  import PathBoard from '$lib/ui/board/PathBoard.svelte';
  import { Reel } from '../reel.svelte.ts';
  import Stage from './Stage.svelte';
  import Transport from './Transport.svelte';

  interface Props {
    size: Size;
    /** A new array is a new path to play. It is drawn as SVG, which suits some thousands of squares. */
    path: ArrayLike<Square>;
    /** Draws the move back to the start once the path is complete. */
    closed?: boolean;
    /** The step at which each path opens; by default its last. */
    step?: number;
    /** Each later path plays from its start, unless the reader prefers reduced motion. */
    autoplay?: boolean;
    onpick?: (square: Square) => void;
    /** Layers under the path. They are given the step shown. */
    underlay?: Snippet<[step: number]>;
  }

  let { size, path, closed = false, step = Infinity, autoplay = false, onpick, underlay }: Props = $props();

  const reel = untrack(() => new Reel(path.length, { step, speed: 5 }));
  const squares = $derived(Array.from(path));

  let loaded = untrack(() => path);
  $effect.pre(() => {
    if (path === loaded) return;
    loaded = path;
    untrack(() => {
      const plays = autoplay && !matchMedia('(prefers-reduced-motion: reduce)').matches;
      reel.load(path.length, plays ? 0 : step);
      if (plays) reel.play();
    });
  });
</script>

<Stage player={reel}>
  <PathBoard
    {size}
    path={squares.slice(0, reel.step)}
    start={squares.at(0)}
    closed={closed && reel.atEnd}
    motion={reel.blurred ? 'none' : 'move'}
    {onpick}
  >
    {#snippet under()}{@render underlay?.(reel.step)}{/snippet}
  </PathBoard>
  <Transport player={reel} />
</Stage>
