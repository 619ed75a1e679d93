<!-- The grader's cases, to run by hand. -->
<script lang="ts">
  import { writeCheck } from '../../page/address.ts';
  import { countOf } from '../../assessment/report.ts';
  import { takesLongText } from '../../page/ui/long-text.ts';
  import { work } from '../../page/ui/student-work.svelte.ts';
  import { fileReportText, wordSummary } from '../../assessment/words/report.ts';
  import { keep, keptText, LiveAnswer } from '$lib/base/browser.ts';
  import { getLanguage, href, TaskProgress, useText } from '$lib/ui/browser.ts';
  import { keyOf } from '../request.ts';
  import type { Trial } from '../trials.ts';
  import { casesText } from '../words/page.ts';
  import { startCasesWorker } from './drawing.ts';

  let { trials }: { trials: readonly Trial[] } = $props();

  /** A text box lays out all of its text, which for megabytes freezes the page. */
  const LONGEST_OUTPUT = 150_000;

  const [text, report, language] = [useText(casesText), useText(fileReportText), getLanguage()];
  const answers = $derived(
    trials.map(({ assignment }) => ({ assignment, output: keptText(`cases/${keyOf(assignment)}`) })),
  );
  const marked = new LiveAnswer(
    () => (answers.some(({ output }) => output.trim()) ? answers : null),
    (asked, { signal }) => startCasesWorker(signal).run('markPasted', asked),
  );
  marked.seen = true;

  /** An earlier mark stands for as long as its own case and output do. */
  const marks = $derived(
    answers.map((answer, i) =>
      JSON.stringify(marked.last?.question[i]) === JSON.stringify(answer)
        ? (marked.last?.answer[i] ?? null)
        : null,
    ),
  );
</script>

{#if marked.failure}<TaskProgress task={marked} label="" />{/if}
<ol>
  {#each answers as { assignment, output }, i (keyOf(assignment))}
    {const mark = $derived(marks[i])}
    <li data-case={mark?.status ?? ''}>
      <b>{i + 1}</b>
      <pre><span class="visually-hidden">{text.input} </span>{trials[i].input}</pre>
      <textarea
        rows={assignment.holes ? assignment.holes.length + 3 : 2}
        maxlength={LONGEST_OUTPUT}
        aria-label={text.output(i + 1)}
        placeholder={text.placeholder}
        spellcheck="false"
        autocapitalize="off"
        {@attach takesLongText}
        bind:value={() => output, (typed) => keep(`cases/${keyOf(assignment)}`, typed)}></textarea>
      <p role="status">
        {#if mark}
          <strong class={mark.status}>{report.statuses[mark.status]}</strong>
          {wordSummary(mark, assignment, language)}
          {#if mark.status === 'fail'}<a
              href={href(language, 'check/', writeCheck(assignment))}
              onclick={() => work.openOutput(output)}
            >
              {text.findBug}
            </a>{/if}
        {/if}
      </p>
    </li>
  {/each}
</ol>
{#if answers.length > 0}<p>
    <b>{text.total(countOf('pass', marks), answers.length)}</b>{report.unclear(countOf('unclear', marks))}
  </p>{/if}

<style>
  ol {
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: 1.4rem 4.4rem minmax(0, 1fr) minmax(0, 1fr);
    gap: 0 var(--space-3);
    align-items: start;
    padding-block: var(--space-2);
    border-top: 1px solid var(--rule);
  }

  li > b {
    color: var(--muted);
  }

  pre,
  textarea {
    margin: 0;
    padding: var(--space-1) var(--space-2);
    /* Any smaller, and an iPhone zooms in on it. */
    font: var(--text-normal)/1.35 var(--mono);
    white-space: pre;
  }

  pre {
    border-radius: var(--radius);
    background: var(--sunken);
  }

  textarea {
    resize: vertical;
  }

  ::placeholder {
    color: var(--muted);
    opacity: 1;
  }

  li p {
    margin: 0;
    font-size: var(--text-small);
    line-height: 1.4;
  }

  .pass {
    color: var(--path);
  }

  .unclear {
    color: var(--muted);
  }

  .fail {
    color: var(--amber);
  }

  @media (max-width: 56rem) {
    li {
      grid-template-columns: 1.4rem 4.4rem minmax(0, 1fr);
    }

    li p {
      grid-column: 2 / -1;
      margin-top: var(--space-1);
    }
  }
</style>
