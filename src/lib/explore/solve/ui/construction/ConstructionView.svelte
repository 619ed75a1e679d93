<!-- A small board's tour, built one block at a time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { constructionOf, squareAt, type Puzzle, type Square } from '$lib/engine/index.ts';
  import { sizeName } from '$lib/base/index.ts';
  import { FixedPlayback, Stage, Transport } from '$lib/race/browser.ts';
  import { Board, carry, KnightLayer, LinkLayer, useText } from '$lib/ui/browser.ts';
  import { constructionText } from '../../words/construction.ts';
  import BlockLayer from './BlockLayer.svelte';
  import { constructionAt, lastStepOf } from './steps.ts';

  let {
    puzzle,
    step = 0,
    onpick,
  }: { puzzle: Puzzle; step?: number; onpick?: (square: Square) => void } = $props();

  const text = useText(constructionText);
  const construction = $derived(constructionOf(puzzle));
  const carried = carry(
    () => 'construction',
    (): number => playback.step,
  );
  const playback = untrack(
    () => new FixedPlayback(lastStepOf(construction), { step: carried ?? step, speed: 1 }),
  );
  const { phase, block, tour, fresh, cut, added } = $derived(constructionAt(construction, playback.step));
  const start = $derived(squareAt(puzzle, puzzle.start));
  const sentence = $derived(
    text.phase[phase]({
      blocks: construction.blocks.length,
      block: (block ?? 0) + 1,
      size: sizeName(construction.blocks[block ?? 0]),
      closed: construction.closed,
      twice: Math.min(puzzle.rows, puzzle.cols) === 4,
    }),
  );

  $effect.pre(() => {
    const last = lastStepOf(construction);
    untrack(() => playback.load(last, playback.step));
  });
</script>

<Stage player={playback}>
  <Board size={puzzle} label={text.label(sizeName(puzzle))} home={start} {onpick}>
    <BlockLayer blocks={construction.blocks} lit={block} />
    <LinkLayer links={tour} />
    <LinkLayer links={fresh} kind="fresh" />
    <LinkLayer links={cut} kind="cut" />
    <LinkLayer links={added} kind="added" />
    <KnightLayer square={start} number={0} motion="none" />
  </Board>
  <p data-phase={phase} aria-live={playback.playing ? 'off' : 'polite'}>{sentence}</p>
  <Transport player={playback} />
</Stage>

<style>
  p {
    max-width: var(--column);
    min-height: 3em;
    margin: 0 auto;
    text-align: center;
    text-wrap: balance;
  }

  @media (max-width: 40rem) {
    p {
      min-height: 4.5em;
      font-size: var(--text-small);
    }
  }
</style>
