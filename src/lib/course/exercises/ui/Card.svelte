<!-- The frame of one question: what is asked, its board, the means to answer, and the mark. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { SearchColour } from '$lib/ui/browser.ts';
  import Feedback from './Feedback.svelte';

  interface Props extends ComponentProps<typeof Feedback> {
    ask: string;
    /** How to read the picture. The mark takes its room. */
    note?: string;
    /** Of the search that it asks about. */
    colour?: SearchColour;
    picture: Snippet;
    children?: Snippet;
  }

  let { ask, note, colour, picture, children, mark, feedback }: Props = $props();
</script>

<p class="ask">{ask}</p>
<div class="parts" data-colour={colour}>
  <div>{@render picture()}</div>
  <div class="side">
    {#if note && feedback.length === 0}<p class="note">{note}</p>{/if}
    {@render children?.()}
    <Feedback {mark} {feedback} />
  </div>
</div>

<style>
  p {
    margin: 0;
  }

  .ask {
    margin: var(--space-1) 0 var(--space-3);
  }

  .parts {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);

    --board-height: 19rem;
  }

  .parts > div {
    flex: 1 1 16rem;
    min-width: 0;
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }

  /* The question, the board and the mark must share one screen. */
  @media (max-width: 30rem) {
    .ask {
      margin: 0 0 var(--space-1);
      font-size: var(--text-small);
    }

    .parts {
      --board-height: var(--phone-board-height, 17rem);
    }
  }
</style>
