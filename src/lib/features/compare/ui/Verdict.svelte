<!-- Whether a tour exists, said before any search starts. -->
<script lang="ts">
  import { isRectangle } from '$lib/engine/board/board.ts';
  import { reasonAgainst } from '$lib/engine/solve/verdict.ts';
  import { solvePath } from '$lib/features/solve/core/solve-path.ts';
  import { wordReason } from '$lib/i18n/reasons.ts';
  import type { Player } from '$lib/playback/player.svelte.ts';
  import { getLanguage, useText } from '$lib/ui/language.ts';
  import Link from '$lib/ui/navigation/Link.svelte';
  import { compareText } from '../words.ts';

  interface Props {
    player: Player;
    /** On a phone, says only that there is no tour. */
    folded: boolean;
  }

  let { player, folded }: Props = $props();

  const language = getLanguage();
  const text = useText(compareText);
  // The lanes pose two puzzles only if just one of them wants a closed tour.
  const puzzles = $derived(
    Object.values(player.head.lanes)
      .map(({ settings }) => settings)
      .filter(isRectangle)
      .filter(({ closed }, i, all) => i === 0 || closed !== all[0].closed)
      .map((puzzle) => ({ puzzle, reason: reasonAgainst(puzzle) })),
  );
</script>

<div class={['verdict', 'offstage', { folded, quiet: puzzles.every(({ reason }) => !reason) }]}>
  <p>
    {#each puzzles as { puzzle, reason }, i (i)}
      <span data-verdict={reason ?? 'exists'}>
        {#if reason}
          <strong>{text.none(puzzle.closed)}</strong>
          {wordReason(reason, puzzle, language)}
        {:else}
          {text.exists(puzzle.closed)}
        {/if}
        <Link to={solvePath(puzzle)}>{reason ? text.seeWhy : text.seeOne}</Link>
      </span>
    {/each}
  </p>
  <span class="hint">{text.pickStart}</span>
  <label>
    <input type="checkbox" bind:checked={() => player.setup.shade, (shade) => player.display({ shade })} />
    {text.shade}
  </label>
</div>

<style>
  .verdict {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 1.2rem;
    color: var(--muted);
    font-size: 0.85rem;
  }

  p {
    flex: 1 1 16rem;
    margin: 0;
    color: var(--ink);
  }

  p span {
    margin-right: 0.5em;
  }

  strong {
    color: var(--amber);
  }

  @media (max-width: 40rem) {
    .folded.quiet,
    .folded > :not(p) {
      display: none;
    }
  }
</style>
