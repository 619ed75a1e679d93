<!-- One question on paper. `solved` fills in its answer; without it, the answer is nowhere on the page. -->
<script lang="ts">
  import { MOVES } from '$lib/engine/index.ts';
  import { exerciseText, knightOf, VERDICTS, type Position, type Question } from '$lib/course/index.ts';
  import { explainStep } from '$lib/course/browser.ts';
  import { nameOf, sizeName, squareName, wordReason } from '$lib/base/index.ts';
  import { CandidateLayer, getLanguage, PathBoard, useText } from '$lib/ui/browser.ts';
  import { worksheetText } from '../words/page.ts';
  import Blank from './Blank.svelte';
  import Boxes from './Boxes.svelte';

  let { question, number, solved }: { question: Question; number: number; solved: boolean } = $props();

  const language = getLanguage();
  const text = useText(worksheetText);
  const exercise = useText(exerciseText);
  const size = $derived(question.kind === 'exists' ? question.puzzle : question.run);
  const path = $derived.by(() => {
    if (question.kind !== 'exists')
      return (question.kind === 'trace' ? question.positions[0] : question.position).path;
    return solved && question.answer === 'yes' ? question.path : question.path.slice(0, 1);
  });

  const ifSolved = <Answer,>(answer: Answer): Answer | undefined => (solved ? answer : undefined);

  const sortedMoves = ({ options }: Position): string =>
    options
      .flatMap(({ move, exits }) => (exits ? [{ move, degree: exits.length }] : []))
      .sort((a, b) => a.degree - b.degree)
      .map(({ move }) => move)
      .join(', ');
</script>

<section data-question={question.kind}>
  <div class="picture">
    <PathBoard spelledOut {size} {path}>
      {#if solved && (question.kind === 'degrees' || question.kind === 'next')}
        <CandidateLayer options={question.position.options} degrees />
      {/if}
    </PathBoard>
  </div>
  <div>
    <h3>{number}. {exercise.title[question.kind]}</h3>
    {#if question.kind === 'retreat'}
      <p>{text.retreat}</p>
      <Blank label={text.retreatBlanks[0]} answer={ifSolved(nameOf(size, question.answer))} />
      <Blank label={text.retreatBlanks[1]} answer={ifSolved(nameOf(size, question.onward))} />
    {:else if question.kind === 'trace'}
      <p>{text.trace(text.searches[question.run.strategy])}</p>
      <Boxes
        labels={question.answer.map((_, i) => String(i + 1))}
        answers={ifSolved(
          question.answer.map(
            (step, i) =>
              (step === 'backtrack' ? '× ' : '') + nameOf(size, knightOf(question.positions[i + 1])),
          ),
        )}
      />
    {:else if question.kind === 'degrees'}
      <p>{text.degrees}</p>
      <Boxes
        labels={MOVES.map((move) => `s[${move}]`)}
        answers={ifSolved(question.answer.map((degree) => String(degree ?? '–')))}
      />
      <Blank --blank-width="9em" label={text.order} answer={ifSolved(sortedMoves(question.position))} />
    {:else if question.kind === 'next'}
      <p>{text.next}</p>
      <Blank label={text.nextBlank} answer={ifSolved(nameOf(size, question.answer))} />
      {#if solved}<p class="why">
          {explainStep(exercise, question.run, question.position, question.answer)[0]}
        </p>{/if}
    {:else}
      <p>{exercise.exists.ask(sizeName(size), squareName(size.start))}</p>
      <ul>
        {#each VERDICTS as verdict (verdict)}
          {#if solved && verdict === question.answer}
            <li data-answer={verdict}>
              <span class="tick" role="img" aria-label={text.chosen}>✓</span><b>
                {exercise.exists.choice[verdict]}
              </b>
            </li>
          {:else}
            <li><span class="tick"></span>{exercise.exists.choice[verdict]}</li>
          {/if}
        {/each}
      </ul>
      {#if solved}
        <p class="why">
          {question.answer === 'yes'
            ? exercise.exists.tour
            : wordReason(question.answer, question.puzzle, language)}
        </p>
      {/if}
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 56mm minmax(0, 1fr);
    gap: 2mm 6mm;
    padding-block: 2mm;
    border-top: 1px solid var(--rule);
    break-inside: avoid;
  }

  h3 {
    margin: 0 0 0.25em;
    font-size: 1em;
  }

  p {
    margin: 0;
  }

  .why {
    margin-top: 0.5em;
    font-size: 0.875em;
  }

  ul {
    margin: 0.25em 0 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    gap: 0.5em;
    align-items: center;
  }

  .tick {
    flex: none;
    width: 1em;
    height: 1em;
    border: 1px solid;
    font-weight: 700;
    line-height: 0.85;
  }

  @media screen and (max-width: 40rem) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
