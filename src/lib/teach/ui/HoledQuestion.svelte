<!-- A board with holes on paper. `solved` fills in a tour, and tells how to check a student's own. -->
<script lang="ts">
  import { rectangleOf } from '$lib/engine/index.ts';
  import { inputFor, usualPattern, writeCheck } from '$lib/homework/index.ts';
  import { boardName, nameOf, OUR_CONVENTION, squareName, writeHoles, writeSize } from '$lib/base/index.ts';
  import { getLanguage, href, PathBoard, useText } from '$lib/ui/browser.ts';
  import type { HoledQuestion } from '../holed-questions.ts';
  import { holedSheetText } from '../words/holes.ts';
  import Blank from './Blank.svelte';

  let { question, number, solved }: { question: HoledQuestion; number: number; solved: boolean } = $props();

  const [text, language] = [useText(holedSheetText), getLanguage()];
  const { kind, trial, assignment, tour } = $derived(question);
  const search = $derived(
    assignment.strategy ? ` --strategy ${assignment.strategy} --order ${assignment.order}` : '',
  );
  const command = $derived(
    `knights-tour check FILE --board ${writeSize(rectangleOf(trial))} --holes "${writeHoles(trial)}" --start ${trial.start}${search}`,
  );
</script>

<section data-question="holes-{kind}">
  <div>
    <PathBoard spelledOut size={trial} path={solved ? tour : tour.slice(0, 1)} />
  </div>
  <div>
    <h3>{number}. {text.titles[kind]}</h3>
    <p>
      {text.board(
        boardName(trial, language),
        (trial.holes ?? []).map((hole) => squareName(hole)),
        squareName(trial.start),
      )}
    </p>
    <p>{text.asks[kind]}</p>
    {#if kind === 'hand'}
      <Blank label={text.last} answer={solved ? nameOf(trial, tour[tour.length - 1]) : undefined} />
    {:else if solved}
      <p>{text.anyTour}</p>
    {:else}
      <pre>{inputFor(trial, usualPattern({ ...OUR_CONVENTION, withHoles: true }), OUR_CONVENTION)}</pre>
    {/if}
    {#if solved}
      <p class="check">
        <a href={href(language, 'check/', writeCheck(assignment))}>
          {text.check}
        </a>{text.orRun}
        <code>
          {#each command.split(/ (?=--)/) as part (part)}<span>{`${part} `}</span>{/each}
        </code>
      </p>
    {/if}
  </div>
</section>

<style>
  section {
    --board-height: 88mm;
    display: grid;
    grid-template-columns: 88mm minmax(0, 1fr);
    gap: 2mm 6mm;
    padding-block: 4mm;
    border-top: 1px solid var(--rule);
    break-inside: avoid;
  }

  h3 {
    margin: 0;
    font-size: 1em;
  }

  p,
  pre {
    margin: 0.5em 0 0;
  }

  pre,
  code {
    padding: 0;
    border: 0;
    background: none;
    font: 1em/1.35 var(--mono);
  }

  code {
    display: block;
  }

  span {
    display: inline-block;
    white-space: pre-wrap;
  }

  .check {
    margin-top: 1.2em;
    font-size: 0.875em;
  }

  @media screen and (max-width: 56rem) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
