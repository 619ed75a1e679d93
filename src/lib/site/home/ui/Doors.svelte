<!-- A picture for the course and for each tool. -->
<script lang="ts">
  import { getLanguage, href, Link, useText } from '$lib/ui/browser.ts';
  import { TOOL_PATHS } from '../../tools.ts';
  import { homeText } from '../words.ts';
  import DoorPicture, { type Door } from './DoorPicture.svelte';

  const language = getLanguage();
  const { doors, further } = useText(homeText);
  const ROWS: Door[][] = [
    ['learn', 'check', 'teach'],
    ['compare', 'experiments', 'solve', 'tours'],
  ];
</script>

{#each ROWS as row, i (i)}
  <div class={i === 0 ? 'main' : 'tools'}>
    {#each row as door (door)}
      <a href={href(language, `${door}/`)}>
        <span class="picture"><DoorPicture {door} /></span>
        <h2>{doors[door][0]}</h2>
        <p class="note">{doors[door][1]}</p>
      </a>
    {/each}
  </div>
{/each}
<p class="further">
  {#each ['queens', 'sudoku', 'rule'] as const as tool (tool)}
    {further[tool].before}<Link to={TOOL_PATHS[tool]}>{further[tool].link}</Link>
  {/each}{further.end}
</p>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-5) var(--space-fluid);
    max-width: var(--wide);
    margin: var(--space-6) auto;
    padding-top: var(--space-6);
    border-top: 1px solid var(--rule);
  }

  a {
    color: inherit;
    text-align: center;
    text-decoration: none;
  }

  .picture {
    display: block;
    max-width: 14rem;
    margin: 0 auto var(--space-3);
  }

  .tools .picture {
    max-width: 9.5rem;
  }

  h2 {
    margin: 0 0 var(--space-1);
    color: var(--path);
    font-size: var(--text-heading);
  }

  .tools h2 {
    font-size: var(--text-large);
  }

  a:hover h2 {
    text-decoration: underline;
  }

  p {
    margin: 0;
    text-wrap: balance;
  }

  .further {
    color: var(--muted);
    text-align: center;
    word-break: keep-all;
  }

  @media (max-width: 40rem) {
    div {
      grid-auto-flow: row;
      margin-block: var(--space-5);
      padding-top: var(--space-5);
    }

    .main a {
      display: grid;
      grid-template-columns: 7.5rem minmax(0, 1fr);
      column-gap: var(--space-4);
      text-align: left;
    }

    .main .picture {
      grid-row: span 2;
      margin: 0;
    }

    .main h2 {
      align-self: end;
      font-size: var(--text-large);
    }

    .tools {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .tools .picture {
      max-width: 7.5rem;
    }
  }
</style>
