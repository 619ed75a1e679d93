<!-- A run's terminal: what it printed and read, and under that the line that is being typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { download, useText } from '$lib/ui/browser.ts';
  import { screenOf, withoutControls } from '../../screen.ts';
  import { runText } from '../../words/run.ts';
  import { takesLongText } from '../long-text.ts';
  import { desk } from './desk.svelte.ts';
  import type { Run } from './run.svelte.ts';

  let { run, hasBoard }: { run: Run; hasBoard: boolean } = $props();

  /** What a console shows while it leaves the room to a board. */
  const FEW_LINES = 5;

  const text = useText(runText);
  let whole: HTMLElement | undefined = $state();
  let box: HTMLElement | undefined = $state();
  let field: HTMLTextAreaElement | undefined = $state();
  let typed = $state('');
  /** Null until the reader folds or unfolds it. */
  let wish: boolean | null = $state(null);
  let drawsItself = $state(false);
  const isUnfolded = $derived(wish ?? drawsItself);
  /** False while the reader has scrolled up to read. */
  let followsEnd = true;

  const isWaiting = $derived(run.status === 'waiting');
  const takesInput = $derived(run.isLive && !run.isInputOver);
  const screen = $derived.by(() => {
    const texts = run.version > 0 ? run.recording.console : [];
    const read = texts.reduce((sum, each) => sum + (each.isInput ? each.text.length : 0), 0);
    // A line is shown at once, where the program will echo it.
    return screenOf([...texts, { text: run.isLive ? run.input.slice(read) : '', isInput: true }]);
  });

  const lineCount = $derived(
    screen.pieces
      .map(({ text }) => text)
      .join('')
      .trimEnd()
      .split('\n').length,
  );
  const isShort = $derived(hasBoard && !isUnfolded);

  // If an Enter prints a picture and moves nothing on our board, the picture is what the reader watches.
  let atLastWait = { events: -1, lines: 0 };
  $effect(() => {
    if (!isWaiting) return;
    const now = { events: run.recording.eventCount, lines: lineCount };
    if (now.events > 0 && now.events === atLastWait.events && now.lines > atLastWait.lines + 2)
      drawsItself = true;
    atLastWait = now;
  });

  $effect(() => {
    void [screen, isShort];
    if (!box || !followsEnd) return;
    box.scrollTop = box.scrollHeight;
    if (whole?.contains(document.activeElement)) whole.scrollIntoView({ block: 'nearest' });
  });
  // The keys come here from where the run was started, but never from a reader who has gone on editing.
  $effect(() => {
    const starters = untrack(() => desk.isOld) ? 'body, [data-run]' : 'body, [data-run], [data-editor] *';
    if (isWaiting && document.activeElement?.matches(starters)) field?.focus();
  });

  /** Enter and a pasted block both come as text with line ends. */
  function type(content: string): void {
    const end = content.lastIndexOf('\n') + 1;
    typed = content.slice(end);
    if (end === 0) return;
    followsEnd = true;
    box?.scrollTo({ left: 0 });
    run.type(content.slice(0, end));
  }

  function onkeydown(event: KeyboardEvent): void {
    const endsInput = event.ctrlKey && event.key === 'd';
    if (event.isComposing || (event.key !== 'Enter' && !endsInput)) return;
    event.preventDefault();
    if (typed || !endsInput) type(`${typed}\n`);
    if (endsInput) run.endInput();
  }
</script>

{#if run.isLive || screen.pieces.length > 0}
  <div bind:this={whole} class={['whole', { isShort, takesInput }]} style:--lines={FEW_LINES}>
    <!-- The click only widens the target of the field, which keys reach by themselves. It scrolls, so it takes the focus. -->
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions, a11y_no_noninteractive_tabindex -->
    <div
      bind:this={box}
      class={['console', { wide: screen.isWide, tall: run.input !== '' || isUnfolded }]}
      hidden={screen.pieces.length === 0}
      role="group"
      aria-label={text.console}
      tabindex="0"
      data-console
      onclick={() => getSelection()?.isCollapsed && field?.focus()}
      onscroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) =>
        (followsEnd = scrollHeight - scrollTop - clientHeight < 20)}
    >
      <!-- prettier-ignore -->
      <pre>{#each screen.pieces as { text: piece, kind, isInput }, i (i)}<span class={[kind, { isInput }]} style:--length={kind === 'lines' ? piece.length : null}>{piece}</span>{/each}</pre>
    </div>
    {#if hasBoard && lineCount > FEW_LINES}
      <button type="button" class="link fold" onclick={() => (wish = !isUnfolded)}>
        {isUnfolded ? text.shorter : text.taller}
      </button>
    {/if}
    {#if takesInput}
      <div class="row">
        <textarea
          bind:this={field}
          rows="1"
          wrap="off"
          aria-label={text.input}
          placeholder={text.typeHere}
          spellcheck="false"
          autocapitalize="off"
          autocomplete="off"
          enterkeyhint="enter"
          data-console-input
          bind:value={() => typed, type}
          {onkeydown}
          {@attach takesLongText}></textarea>
        <button type="button" class="button primary" onclick={() => type(`${typed}\n`)}>{text.enter}</button>
      </div>
    {/if}
  </div>
  {#if screen.isCut}
    <p class="note">
      {text.onlyEnd}
      <button
        type="button"
        class="link"
        onclick={() => download('output.txt', withoutControls(run.recording.output))}
      >
        {text.downloadAll}
      </button>
    </p>
  {/if}
{/if}

<style>
  .whole {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    scroll-margin: var(--space-6) 0 var(--space-3);
  }

  /* Whoever presses Enter is watching the board below, so that comes into view too. */
  .isShort.takesInput {
    scroll-margin-bottom: 100vh;
  }

  .fold {
    position: absolute;
    top: var(--space-1);
    right: var(--space-5);
    background: var(--sunken);
    font-size: var(--text-small);
  }

  .console {
    --drawn: 1;
    max-height: 13rem;
    padding: var(--space-2) var(--space-3);
    overflow: auto;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-code);
  }

  /* A program that is talked to may draw a whole board at each turn. */
  .tall {
    max-height: min(22rem, 50vh);
  }

  .isShort .console {
    max-height: calc(var(--lines) * 1.2em + 2 * var(--space-2));
  }

  .wide {
    --drawn: 2;
  }

  pre {
    margin: 0;
    line-height: 1.2;
  }

  .isInput {
    color: var(--path);
    font-weight: 600;
  }

  /* A Chinese character is 1em wide in any font. */
  .chinese {
    letter-spacing: calc(2ch - 1em);
  }

  .lines {
    display: inline-block;
    margin-right: calc(var(--length) * (var(--drawn) - 1) * 1ch);
    transform: scaleX(var(--drawn));
    transform-origin: left;
  }

  .shape {
    display: inline-flex;
    justify-content: center;
    width: calc(var(--drawn) * 1ch);
  }

  textarea {
    flex: 1;
    min-width: 0;
    overflow: hidden;
    font: 600 var(--text-code)/1.5rem var(--mono);
    color: var(--path);
    resize: none;
  }

  textarea::placeholder {
    color: var(--muted);
    font-weight: 400;
    opacity: 1;
  }

  /* Only an iPhone has this. It zooms in on any smaller text that is edited. */
  @supports (-webkit-touch-callout: none) {
    textarea {
      font-size: var(--text-normal);
    }
  }
</style>
