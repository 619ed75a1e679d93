<!-- A whole search tree at one step, with its board, its placements and a sentence. It keeps no state. -->
<script lang="ts">
  import { areaOf } from '$lib/engine/index.ts';
  import { laneText, nameOf } from '$lib/base/index.ts';
  import { MarkLayer, PathBoard, RetreatLayer, useText } from '$lib/ui/browser.ts';
  import { countsAt, type WholeTree } from '../whole-tree.ts';
  import { wholeTreeText } from '../words.ts';
  import TreeDrawing from './TreeDrawing.svelte';

  interface Props {
    tree: WholeTree;
    /** Any step past the last shows the last. */
    step: number;
    /** While it plays, the sentence is not read aloud. */
    playing?: boolean;
    /** At speed nothing glides, and the board does not flash red. */
    blurred?: boolean;
  }

  let { tree, step: wanted, playing = false, blurred = false }: Props = $props();

  const text = useText(wholeTreeText);
  const { unit } = useText(laneText);
  const { size, nodes, variant, lastStep } = $derived(tree);
  const step = $derived(Math.min(wanted, lastStep));
  const counts = $derived(countsAt(tree, step));
  /** The node that this step placed or lifted. */
  const node = $derived(nodes.find(({ placed, lifted }) => placed === step || lifted === step));
  const retreating = $derived(node?.lifted === step);
  const square = $derived((node ?? nodes[0]).path.slice(-1)[0]);
  const path = $derived(node?.path.slice(0, retreating ? -1 : undefined) ?? []);

  const sentence = $derived.by(() => {
    if (!node) return text.waiting;
    const name = nameOf(size, square);
    if (retreating) return path.length > 0 ? text.lifted(name) : text.exhausted;
    if (path.length === areaOf(size)) return text.tour;
    if (!node.pruned) return node.exits === 0 ? text.deadEnd(name) : text.placed(name, path.length);
    const stranded = node.pruned.squares.map((one) => nameOf(size, one));
    return text[node.pruned.doom](name, stranded);
  });
</script>

<div class="whole-tree" data-variant={variant} data-colour={variant === 'ordering' ? 'teal' : 'blue'}>
  <div class="parts">
    <div class="drawing"><TreeDrawing {tree} {step} /></div>
    <div class="position">
      <PathBoard
        {size}
        {path}
        start={nodes[0].path[0]}
        motion={blurred ? 'none' : retreating ? 'retreat' : 'move'}
      >
        {#snippet under()}
          {#if node?.pruned && !retreating && !blurred}<MarkLayer
              squares={node.pruned.squares}
              kind="fault"
            />{/if}
        {/snippet}
        {#snippet between()}
          {#if retreating && !blurred}
            <RetreatLayer recent={[{ kind: 'lift', square, parent: path.at(-1) ?? null }]} />
          {/if}
        {/snippet}
      </PathBoard>
    </div>
    <div class="count">
      <b data-count="placements">{counts.placements}</b>
      <span class="note">{unit.placements(counts.placements)}</span>
    </div>
    <p aria-live={playing ? 'off' : 'polite'}>{sentence}</p>
  </div>
</div>

<style>
  .whole-tree {
    container-type: inline-size;
  }

  .parts {
    display: grid;
    grid-template:
      'drawing drawing' auto 'position count' auto 'position sentence' 1fr / minmax(0, 9rem)
      minmax(0, 1fr);
    gap: 0 var(--space-4);
    font-size: var(--text-small);
    line-height: 1.4;
  }

  .drawing {
    grid-area: drawing;
    margin-bottom: var(--space-2);
  }

  .position {
    grid-area: position;
  }

  .count {
    grid-area: count;
    margin-top: var(--space-2);
  }

  b {
    color: var(--path);
    font-size: var(--text-heading);
    font-variant-numeric: tabular-nums;
  }

  p {
    grid-area: sentence;
    min-height: 5.6em;
    margin: 0;
  }

  @container (width >= 40rem) {
    .parts {
      grid-template:
        'drawing position' auto 'drawing count' auto 'drawing sentence' 1fr / minmax(0, 32rem)
        12rem;
      column-gap: var(--space-5);
      justify-content: center;
    }
  }
</style>
