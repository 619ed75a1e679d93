<!-- Which puzzle is raced. -->
<script lang="ts">
  import Field from '$lib/ui/controls/Field.svelte';
  import Segmented from '$lib/ui/controls/Segmented.svelte';
  import TextInput from '$lib/ui/controls/TextInput.svelte';
  import { useText } from '$lib/ui/language.ts';
  import { readQueens } from '../core/address.ts';
  import { PUZZLE_NAMES } from '../core/puzzle.ts';
  import { puzzlesText } from '../words/page.ts';
  import { termsText } from '../words/terms.ts';
  import LaneChoice from './LaneChoice.svelte';
  import type { PuzzlePlayer } from './puzzle-player.svelte.ts';

  let { player }: { player: PuzzlePlayer } = $props();

  const text = useText(puzzlesText);
  const terms = useText(termsText);
  const { puzzle, n } = $derived(player.setup);
</script>

<div class="fields offstage">
  <Segmented
    label={text.puzzle}
    choices={PUZZLE_NAMES}
    value={puzzle}
    nameOf={(name) => terms[name].name}
    onchange={(name) => player.change({ puzzle: name })}
  />
  {#if puzzle === 'queens'}
    <Field label={text.queens}>
      {#snippet children(id)}
        <TextInput
          {id}
          inputmode="numeric"
          value={String(n)}
          apply={(typed) => player.change({ n: readQueens(typed) })}
        />
      {/snippet}
    </Field>
  {/if}
  <div class="lanes"><LaneChoice {player} /></div>
</div>

<style>
  .fields {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.8rem;
    align-items: end;
    font-size: 0.9rem;
  }

  .lanes {
    margin-left: auto;
  }

  @media (max-width: 40rem) {
    .lanes {
      margin-left: 0;
    }
  }
</style>
