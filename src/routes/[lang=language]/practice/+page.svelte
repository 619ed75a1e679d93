<script lang="ts">
  import { DEFAULT_PRACTICE, readPractice, writePractice } from '$lib/features/exercises/core/address.ts';
  import { EXERCISE_STRATEGIES } from '$lib/features/exercises/core/position.ts';
  import { KINDS, takesStrategy } from '$lib/features/exercises/core/question.ts';
  import { exerciseText } from '$lib/features/exercises/words.ts';
  import ResetProgress from '$lib/features/progress/ui/ResetProgress.svelte';
  import { laneText } from '$lib/i18n/searches.ts';
  import PageHead from '$lib/site/PageHead.svelte';
  import Prose from '$lib/site/Prose.svelte';
  import type { Refusal } from '$lib/text/refusal.ts';
  import ErrorBoundary from '$lib/ui/ErrorBoundary.svelte';
  import IgnoredNotice from '$lib/ui/controls/IgnoredNotice.svelte';
  import Segmented from '$lib/ui/controls/Segmented.svelte';
  import { useText } from '$lib/ui/language.ts';
  import { bindQuery } from '$lib/ui/navigation/query.svelte.ts';
  import Exercise from '$lib/widgets/Exercise.svelte';

  const { practice: text, title } = useText(exerciseText);
  const names = useText(laneText).strategy;
  let practice = $state({ ...DEFAULT_PRACTICE });
  let ignored: Refusal[] = $state([]);

  bindQuery(
    (query) => ({ state: practice, refusals: ignored } = readPractice(query)),
    () => writePractice(practice),
  );
</script>

<PageHead title={text.title} description={text.description} />

<Prose>
  <h1>{text.title}</h1>
  <p>{text.description}</p>
  <IgnoredNotice refusals={ignored} onclose={() => (ignored = [])} />
  <div class="choices" role="group" aria-label={text.kind}>
    {#each KINDS as kind (kind)}
      <button
        type="button"
        class="button small"
        aria-pressed={kind === practice.kind}
        onclick={() => (practice.kind = kind)}
      >
        {title[kind]}
      </button>
    {/each}
    {#if takesStrategy(practice.kind)}
      <Segmented
        label={text.strategy}
        choices={EXERCISE_STRATEGIES}
        value={practice.strategy}
        nameOf={(strategy) => names[strategy]}
        onchange={(strategy) => (practice.strategy = strategy)}
      />
    {/if}
  </div>
  {#key writePractice(practice)}<ErrorBoundary><Exercise {...practice} /></ErrorBoundary>{/key}
  <ResetProgress />
</Prose>

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    align-items: center;
  }
</style>
