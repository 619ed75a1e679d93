<!-- A game by hand: its board, its buttons and what it has to say. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { tourLengthOf, type Shape, type Square } from '$lib/engine/index.ts';
  import { loadForecaster, ProofMarks } from '$lib/race/browser.ts';
  import { fatalText, wordEvidence } from '$lib/race/index.ts';
  import { boardName, nameOf, wordReason } from '$lib/base/index.ts';
  import { preload } from '$lib/base/browser.ts';
  import {
    CandidateLayer,
    carry,
    FailureNotice,
    getFigure,
    getLanguage,
    MarkLayer,
    PathBoard,
    PathLayer,
    RingLayer,
    Segmented,
    useText,
  } from '$lib/ui/browser.ts';
  import { handPlayText } from '../words.ts';
  import { HandPlay, loadPlayWorker } from './hand-play.svelte.ts';

  interface Props {
    /** The boards to choose from, each with the path that it begins with. They are read once. */
    openings: readonly { readonly size: Shape; readonly path: readonly Square[] }[];
  }

  const props: Props = $props();

  const language = getLanguage();
  /** A lesson offers the computer's help only once the reader has jumped. */
  const figure = getFigure();
  const text = useText(handPlayText);
  const verdicts = useText(fatalText);
  const openings = untrack(() => props.openings);
  const carried = carry(
    () => ['play', openings],
    (): Pick<HandPlay, 'path' | 'remark'> & { chosen: number } => ({
      chosen,
      path: game.path,
      remark: game.remark,
    }),
  );
  const game = new HandPlay(openings[carried?.chosen ?? 0].size, carried?.path ?? openings[0].path);
  game.remark = carried?.remark ?? null;
  $effect(() => () => game.stop());
  $effect(() => preload(loadPlayWorker));
  $effect(() => preload(loadForecaster));

  const { size, path, shown, open, remark, onward, searching, isFull, fatal } = $derived(game);
  const drawn = $derived(fatal ? path.slice(0, fatal.level + 1) : path);
  const chosen = $derived(openings.findIndex((opening) => opening.size === size));
  const begin = (index: number): void => game.restart(openings[index].size, openings[index].path);

  function sentence(): string {
    if (fatal) {
      const why = wordEvidence(fatal, game.puzzle, drawn, language);
      if (fatal.level === 0) return text.badStart(why);
      return [verdicts.move(drawn.length, nameOf(size, drawn[fatal.level])), why].join(
        language === 'zh' ? '' : ' ',
      );
    }
    if (remark?.kind === 'prospect') return remark.prospect.isSure ? text.yes : verdicts.unsure;
    if (remark?.kind === 'refused')
      return text[path.includes(remark.square) ? 'visited' : 'notAMove'](nameOf(size, remark.square));
    if (remark?.kind === 'hint')
      return text.hinted(nameOf(size, remark.square), game.exitsOf(remark.square).length);
    if (remark?.kind === 'bad-start')
      return text.badStart(wordReason(remark.reason, remark.puzzle, language));
    if (onward?.outcome === 'tour') return text.tour(path.length, onward.placements);
    if (onward?.outcome === 'limit') return text.limit(onward.placements);
    if (onward) return text.exhausted;
    if (searching) return text.searching;
    if (path.length === 0) return text.begin;
    if (isFull) return text.won(path.length);
    const squares = tourLengthOf(size);
    return open.length > 0
      ? text.going(path.length, squares, open.length)
      : text.stuck(squares - path.length);
  }
</script>

{#snippet button(name: string, usable: boolean, onclick: () => void)}
  <button type="button" class="button small" aria-disabled={!usable} {onclick}>{name}</button>
{/snippet}

<div class="stack" data-play={remark?.kind === 'bad-start' ? 'exhausted' : (onward?.outcome ?? '')}>
  {#if openings.length > 1}
    <div class="row">
      <Segmented
        label={text.board}
        choices={[...openings.keys()]}
        value={chosen}
        nameOf={(index) => boardName(openings[index].size, language)}
        onchange={begin}
      />
    </div>
  {/if}
  {#key size}
    <PathBoard spelledOut {size} path={drawn} onpick={(square) => game.pick(square)}>
      {#snippet under()}
        {#if shown !== path}<g class="computer"><PathLayer path={shown} /></g>{/if}
        {#if remark?.kind === 'refused'}<MarkLayer kind="fault" squares={[remark.square]} />{/if}
      {/snippet}
      {#snippet between()}{#if fatal}<ProofMarks evidence={fatal} path={drawn} />{/if}{/snippet}
      {#if remark?.kind === 'hint'}
        <CandidateLayer options={game.optionsFor(remark.square)} degrees />
      {:else if !fatal}
        <RingLayer squares={open} />
      {/if}
    </PathBoard>
  {/key}
  <div class="row">
    {@render button(text.undo, path.length > 0, () => game.undo())}
    {@render button(text.hint, open.length > 0, () => game.hint())}
    {@render button(text.restart, path.length > 0, () => begin(chosen))}
  </div>
  {#if !figure || path.length > 1}
    <div class="row">
      {@render button(text.ask, path.length > 0 && !isFull, () => game.ask())}
      {@render button(searching ? text.stop : text.goOn, path.length > 0 && !isFull, () =>
        searching ? game.stop() : game.goOn(),
      )}
    </div>
  {/if}
  {#if game.search.failure}<FailureNotice error={game.search.failure} onretry={() => game.goOn()} />{/if}
  {#if game.question.failure}<FailureNotice
      error={game.question.failure}
      onretry={() => game.question.retry()}
    />{/if}
  <p class={{ won: isFull }} aria-live="polite">{sentence()}</p>
  {#if fatal && fatal.level > 0 && remark?.kind === 'prospect'}
    <p class="note">
      {remark.prospect.isSure ? verdicts.earliest(fatal.level) : text.caveat}{drawn.length < path.length
        ? text.hidden
        : ''}
    </p>
    <div class="row">
      {@render button(text.goBack(fatal.level), true, () => game.restart(size, path.slice(0, fatal.level)))}
      {@render button(text.keep, true, () => game.stop())}
    </div>
  {/if}
</div>

<style>
  .row {
    justify-content: center;
    font-size: var(--text-small);
  }

  p {
    min-height: 3em;
    margin: 0;
    text-align: center;
    text-wrap: balance;
  }

  .note {
    min-height: 0;
  }

  .computer {
    --path: var(--muted);
    --path-soft: var(--raised);
  }

  .won {
    color: var(--path);
    font-weight: 600;
  }

  @media (max-width: 30rem) {
    p {
      font-size: var(--text-small);
    }
  }
</style>
