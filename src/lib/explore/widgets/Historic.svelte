<!-- Tours from the literature, replayed with their sources. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { HISTORIC_NAMES, HISTORIC_TOURS } from '../tours/ui/historic.ts';
  import { toursText } from '../tours/words/page.ts';
  import { readChoice, sizeName } from '$lib/base/index.ts';
  import { Replay } from '$lib/race/browser.ts';
  import { carry, Figure, getLanguage, readProps, useText } from '$lib/ui/browser.ts';

  interface Props {
    /** Shows only this tour, as content/historic-tours.json names it. Without it the reader chooses. */
    name?: string;
    children?: Snippet;
  }

  let { name, children }: Props = $props();

  const [text, language] = [useText(toursText), getLanguage()];
  const carried = carry(
    () => 'Historic',
    (): string => shown,
  );
  let shown: string = $derived(
    carried ?? readProps('Historic', () => readChoice(name ?? HISTORIC_NAMES[0], HISTORIC_NAMES, 'name')),
  );
  const tour = $derived(HISTORIC_TOURS[HISTORIC_NAMES.indexOf(shown)]);
</script>

<Figure>
  {#snippet caption()}
    {@render children?.()}
    <p>{text.source}<cite lang="en">{tour.source}</cite></p>
  {/snippet}
  <div class="title">
    {#if name}<strong>{tour.title[language]}</strong>
    {:else}
      <select aria-label={text.view.historic} bind:value={shown}>
        {#each HISTORIC_TOURS as other (other.name)}
          <option value={other.name}>{other.title[language]}</option>
        {/each}
      </select>
      <div class="note" aria-live="polite">{text.kind(sizeName(tour), tour.closed, tour.lineSum)}</div>
    {/if}
  </div>
  <Replay size={tour} path={tour.path} closed={tour.closed} />
</Figure>

<style>
  .title {
    margin-bottom: var(--space-1);
    text-align: center;
  }

  cite {
    font-style: normal;
  }
</style>
