<!-- What a picture's colours mean. -->
<script lang="ts">
  import type { WholeLane } from '../lane.ts';
  import type { Sentences } from '../sentences.ts';

  let { lanes, sentences }: { lanes: readonly WholeLane[]; sentences: Sentences } = $props();

  const { text, terms } = $derived(sentences);
  const solved = $derived(
    new Set(lanes.filter(({ ending }) => ending === 'solved').map(({ colour }) => colour)),
  );
</script>

<ul>
  {#if solved.size > 0}
    <li>
      {#each solved as colour (colour)}<i class="kept" data-colour={colour}></i>{/each}{terms.fate.kept}
    </li>
  {/if}
  {#if lanes.some(({ ending }) => ending === 'stuck')}<li><i class="stuck"></i>{terms.fate.stuck}</li>{/if}
  {#if lanes.some(({ ending }) => !ending)}<li><i class="unknown"></i>{terms.fate.unknown}</li>{/if}
  <li><i class="lifted"></i>{terms.fate.lifted}</li>
  <li><i class="shade"></i>{text.tooFine}</li>
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    margin: 0;
    padding: 0;
    color: var(--muted);
    list-style: none;
  }

  li {
    display: flex;
    gap: 0.25em;
    align-items: center;
    margin: 0;
  }

  i {
    width: 1.1em;
    height: 0.65em;
    margin-right: 0.1em;
    print-color-adjust: exact;
  }

  .kept {
    background: var(--path);
  }

  .stuck {
    background: var(--edge);
  }

  .unknown {
    background: repeating-linear-gradient(135deg, var(--edge) 0 1px, var(--rule) 0 5px);
  }

  .lifted {
    background: light-dark(var(--red), var(--heat));
  }

  .shade {
    background: linear-gradient(var(--heat), var(--red-soft));
    opacity: 0.7;
  }
</style>
