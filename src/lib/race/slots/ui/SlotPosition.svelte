<!-- The values that lead to a bar of the whole search, with its own square framed. -->
<script lang="ts">
  import { coordinatesOf, fillingOf, modelOf, type PuzzleSettings } from '$lib/engine/index.ts';
  import { CueLayer } from '$lib/ui/browser.ts';
  import type { PositionProps } from '../../player/ui/description.ts';
  import PuzzleBoard from './board/PuzzleBoard.svelte';

  let { settings, path }: PositionProps<PuzzleSettings> = $props();

  const fillings = $derived(path.map(fillingOf));
  const model = $derived(modelOf(settings.puzzle));
  const squares = $derived(
    fillings
      .slice(-1)
      .map(({ slot, value }) =>
        coordinatesOf({ rows: model.side, cols: model.side }, model.squareOf(slot, value)),
      ),
  );
</script>

<PuzzleBoard puzzle={settings.puzzle} path={fillings}>
  {#snippet over()}<CueLayer named={{ squares, movesFrom: [] }} />{/snippet}
</PuzzleBoard>
