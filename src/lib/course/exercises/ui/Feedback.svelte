<!-- The mark, and sentences that explain it or that stand alone where there is none. -->
<script lang="ts">
  import { useText } from '$lib/ui/browser.ts';
  import { exerciseText } from '../words.ts';

  let { mark, feedback }: { mark: 'right' | 'wrong' | 'unclear' | null; feedback: readonly string[] } =
    $props();

  const text = useText(exerciseText);
</script>

<div aria-live="polite">
  {#if feedback.length > 0}
    <p class={mark} data-mark={mark}>
      {#if mark}<b>{text[mark]}</b>{text.gap}{/if}{feedback.join(text.gap)}
    </p>
  {/if}
</div>

<style>
  p {
    margin: 0;
    font-size: var(--text-normal);
  }

  .right,
  .unclear,
  .wrong {
    padding: var(--space-2);
    border-left: 4px solid var(--path);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--path-soft);
  }

  .unclear {
    border-color: var(--muted);
    background: var(--sunken);
  }

  .wrong {
    border-color: var(--amber);
    background: var(--amber-soft);
  }

  @media (max-width: 30rem) {
    p {
      font-size: var(--text-small);
      line-height: 1.4;
    }
  }
</style>
