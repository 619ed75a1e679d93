<!-- A tour from the literature, replayed with its source. The others are on offer. -->
<script lang="ts">
  import { sizeName } from '$lib/base/index.ts';
  import { Replay } from '$lib/race/browser.ts';
  import { getLanguage, Thumbnail, useText } from '$lib/ui/browser.ts';
  import { toursText } from '../words/page.ts';
  import Tile from './Tile.svelte';
  import { HISTORIC_TOURS } from './historic.ts';
  import { showReplay } from './show-replay.ts';

  let { name, onchoose }: { name: string; onchoose: (name: string) => void } = $props();

  const language = getLanguage();
  const text = useText(toursText);
  const group = $props.id();
  const tour = $derived(HISTORIC_TOURS.find((other) => other.name === name) ?? HISTORIC_TOURS[0]);
  let replay: HTMLElement;

  function choose(name: string): void {
    onchoose(name);
    void showReplay(replay);
  }
</script>

<div class="historic">
  <div class="shelf" role="radiogroup" aria-label={text.view.historic}>
    {#each HISTORIC_TOURS as other (other.name)}
      <Tile {group} checked={other === tour} onchoose={() => choose(other.name)}>
        <span class="entry">
          <Thumbnail size={other} path={other.path} closed={other.closed} />
          {other.title[language]}
        </span>
      </Tile>
    {/each}
  </div>
  <div class="replay" bind:this={replay}>
    <div aria-live="polite">
      <p><strong>{tour.title[language]}</strong> · {text.kind(sizeName(tour), tour.closed, tour.lineSum)}</p>
      <p class="note">{text.source}<cite lang="en">{tour.source}</cite></p>
    </div>
    <Replay size={tour} path={tour.path} closed={tour.closed} autoplay />
  </div>
</div>

<style>
  .historic {
    --board-height: 23rem;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4) var(--space-6);
    align-items: start;
  }

  .shelf {
    --tile-padding: 0.4rem;
    --thumbnail-line: 0.9;
    display: grid;
    flex: 1 1 25rem;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    min-width: 0;
  }

  .entry {
    display: grid;
    grid-template-columns: minmax(2.4rem, 33%) minmax(0, 1fr);
    gap: var(--space-2);
    align-items: center;
    font-size: var(--text-small);
    line-height: 1.3;
  }

  .replay {
    flex: 2 1 24rem;
    min-width: 0;
  }

  p {
    margin: 0;
  }

  .note {
    margin-bottom: var(--space-2);
  }

  cite {
    font-style: normal;
  }

  @media (max-width: 40rem) {
    .entry {
      grid-template-columns: 2.4rem minmax(0, 1fr);
      font-size: var(--text-tiny);
    }
  }
</style>
