<!-- A search's position, layer by layer. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { coordinatesOf, squareAt, type Square } from '$lib/engine/board/board.ts';
  import type { Move } from '$lib/engine/board/moves.ts';
  import type { Options } from '$lib/engine/position/options.ts';
  import type { Settings } from '$lib/engine/search/rules.ts';
  import { traitsOf } from '$lib/engine/search/strategies.ts';
  import type { Lane } from '$lib/engine/timeline/lane.ts';
  import { sizeName, squareName } from '$lib/i18n/numbers.ts';
  import { laneText } from '$lib/i18n/searches.ts';
  import Board from '$lib/ui/board/Board.svelte';
  import CandidateLayer from '$lib/ui/board/CandidateLayer.svelte';
  import ExitsLayer from '$lib/ui/board/ExitsLayer.svelte';
  import HeatLayer from '$lib/ui/board/HeatLayer.svelte';
  import KnightLayer from '$lib/ui/board/KnightLayer.svelte';
  import PathLayer from '$lib/ui/board/PathLayer.svelte';
  import RetreatLayer from '$lib/ui/board/RetreatLayer.svelte';
  import { isLabelled, viewportAround } from '$lib/ui/board/geometry.ts';
  import Icon from '$lib/ui/controls/Icon.svelte';
  import { useText } from '$lib/ui/language.ts';

  interface Props {
    lane: Lane;
    options: Options | null;
    lit: Move | null;
    onpick?: (square: Square) => void;
    /** Layers to draw under the path. */
    underlay?: Snippet<[Settings]>;
  }

  let { lane, options, lit, onpick, underlay }: Props = $props();

  const text = useText(laneText);
  const { settings, frame, glow } = $derived(lane);
  const start = $derived(squareAt(settings, settings.start));
  const knight = $derived(frame.path.at(-1));
  const litOption = $derived(lit === null ? undefined : options?.byMove[lit - 1]);
  const motion = $derived(glow ? 'none' : frame.recent[0]?.kind === 'lift' ? 'retreat' : 'move');
  const label = $derived(
    text.board(
      sizeName(settings),
      frame.path.length,
      knight === undefined ? null : squareName(coordinatesOf(settings, knight)),
    ),
  );

  let closeUp = $state(false);
  const large = $derived(!isLabelled(settings));
</script>

<div>
  <Board
    size={settings}
    label={onpick ? `${label}. ${text.pickHint}` : label}
    viewport={large && closeUp ? viewportAround(settings, knight ?? start) : undefined}
    home={start}
    describe={(square) => text.square(frame.path.indexOf(square) + 1)}
    {onpick}
  >
    {@render underlay?.(settings)}
    {#if glow}<HeatLayer heat={glow} />{:else}<RetreatLayer recent={frame.recent} />{/if}
    <PathLayer path={frame.path} closed={settings.closed && frame.outcome === 'tour'} />
    {#if litOption?.exits && litOption.target !== null}
      <ExitsLayer from={litOption.target} exits={litOption.exits} />
    {/if}
    {#if options}<CandidateLayer options={options.byMove} degrees={traitsOf(settings).showsDegrees} />{/if}
    <KnightLayer square={knight ?? start} number={frame.path.length} {motion} />
  </Board>
  {#if large}
    <button type="button" class="button small" onclick={() => (closeUp = !closeUp)}>
      <Icon name="zoom" />{closeUp ? text.zoomOut : text.zoomIn}
    </button>
  {/if}
</div>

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
