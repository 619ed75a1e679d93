<!-- A path that is known in full, with the play controls. Step n shows its first n squares. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { coordinatesOf, type Size, type Square } from '$lib/engine/board/board.ts';
  import { sizeName, squareName } from '$lib/i18n/numbers.ts';
  import { laneText } from '$lib/i18n/searches.ts';
  import Board from '$lib/ui/board/Board.svelte';
  import KnightLayer from '$lib/ui/board/KnightLayer.svelte';
  import PathLayer from '$lib/ui/board/PathLayer.svelte';
  import { isLabelled, viewportAround } from '$lib/ui/board/geometry.ts';
  import Icon from '$lib/ui/controls/Icon.svelte';
  import { useText } from '$lib/ui/language.ts';
  import { Reel } from '../reel.svelte.ts';
  import Stage from './Stage.svelte';
  import Transport from './Transport.svelte';

  interface Props {
    size: Size;
    /** Another array puts on another reel. It is drawn as SVG, which suits some thousands of squares. */
    path: ArrayLike<Square>;
    /** Draws the move back to the start once the path is complete. */
    closed?: boolean;
    /** The step at which each path opens; by default its last. */
    step?: number;
    /** Each later path plays from its start, unless the reader prefers reduced motion. */
    autoplay?: boolean;
    onpick?: (square: Square) => void;
    /** Layers under and over the path. They are given the step shown. */
    underlay?: Snippet<[step: number]>;
    overlay?: Snippet<[step: number]>;
  }

  let {
    size,
    path,
    closed = false,
    step = Infinity,
    autoplay = false,
    onpick,
    underlay,
    overlay,
  }: Props = $props();

  const text = useText(laneText);
  const reel = untrack(() => new Reel(path.length, { step, speed: 5 }));
  const squares = $derived(Array.from(path));
  const shown = $derived(squares.slice(0, reel.step));
  const knight = $derived(shown.at(-1) ?? squares.at(0));
  const label = $derived(
    text.board(
      sizeName(size),
      shown.length,
      knight === undefined ? null : squareName(coordinatesOf(size, knight)),
    ),
  );

  let closeUp = $state(false);
  const large = $derived(!isLabelled(size));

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
  <div data-replay>
    <Board
      {size}
      label={onpick ? `${label}. ${text.pickHint}` : label}
      viewport={large && closeUp ? viewportAround(size, knight ?? 0) : undefined}
      home={squares[0]}
      {onpick}
    >
      {@render underlay?.(reel.step)}
      <PathLayer path={shown} closed={closed && reel.atEnd} />
      {@render overlay?.(reel.step)}
      {#if knight !== undefined}
        <KnightLayer square={knight} number={shown.length} motion={reel.blurred ? 'none' : 'move'} />
      {/if}
    </Board>
    {#if large}
      <button type="button" class="button small" onclick={() => (closeUp = !closeUp)}>
        <Icon name="zoom" />{closeUp ? text.zoomOut : text.zoomIn}
      </button>
    {/if}
  </div>
  <Transport player={reel} />
</Stage>

<style>
  div {
    position: relative;
  }

  button {
    position: absolute;
    right: 0.3rem;
    bottom: 0.3rem;
  }
</style>
