<!-- The two questions that students ask of their own programs. -->
<script lang="ts">
  import Segmented from '$lib/ui/controls/Segmented.svelte';
  import { useText } from '$lib/ui/language.ts';
  import { carry } from '$lib/ui/navigation/carry.ts';
  import { checkPageText } from '../words/page.ts';
  import OutputPane from './OutputPane.svelte';
  import SlowPane from './SlowPane.svelte';

  const QUESTIONS = ['output', 'slow'] as const;

  const text = useText(checkPageText);
  type Question = (typeof QUESTIONS)[number];
  let question: Question = $state(
    carry(
      () => 'check',
      (): Question => question,
    ) ?? 'output',
  );
</script>

<div class="panel">
  <div class="top">
    <h1>{text.title}</h1>
    <Segmented
      label={text.ask}
      choices={QUESTIONS}
      value={question}
      nameOf={(choice) => text.questions[choice]}
      onchange={(choice) => (question = choice)}
    />
  </div>
  <!-- Hidden rather than removed, so that what was pasted is kept. -->
  <div hidden={question !== 'output'}><OutputPane onfiles={() => (question = 'output')} /></div>
  <div hidden={question !== 'slow'}><SlowPane /></div>
</div>

<style>
  .panel {
    max-width: 72rem;
    margin-inline: auto;
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 2rem;
    align-items: end;
    justify-content: space-between;
    margin-bottom: 1rem;
    padding-bottom: 0.7rem;
    border-bottom: 1px solid var(--rule);
  }

  h1 {
    margin: 0.4rem 0 0;
    font-size: clamp(1.5rem, 4vw, 2rem);
  }
</style>
