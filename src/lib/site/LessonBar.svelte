<!-- The line above a lesson's title. It stays at the top of the window, where it names the section and opens the list. -->
<script lang="ts">
  import { courseText } from '$lib/course/index.ts';
  import { getLanguage, href, Icon, Link, useText } from '$lib/ui/browser.ts';
  import type { LessonOutline, Section } from './lessons.ts';
  import ResumeLink from './ResumeLink.svelte';
  import { watchScrolledPast } from './scrolled-past.ts';
  import { siteText } from './words.ts';

  interface Props {
    lesson: LessonOutline;
    sections: readonly Section[];
  }

  let { lesson, sections }: Props = $props();

  /** A section is being read once its heading is in the top third of the window. */
  const READING_PERCENT = 33;

  const [text, course, language] = [useText(siteText), useText(courseText), getLanguage()];
  const linkTo = (id: string): string => href(language, `learn/${lesson.slug}/#${id}`);

  let isStuck = $state(false);
  let list: HTMLDetailsElement | undefined = $state();
  const passed: boolean[] = $state([]);
  const present = $derived(isStuck ? sections[passed.lastIndexOf(true)] : undefined);

  $effect(() => {
    const stops = sections.map(({ id }, i) => {
      const heading = document.getElementById(id);
      return heading && watchScrolledPast((isPast) => (passed[i] = isPast), READING_PERCENT)(heading);
    });
    return () => stops.forEach((stop) => stop?.());
  });

  function close(): void {
    if (list) list.open = false;
  }

  function closeFromOutside({ target }: Event): void {
    if (!list?.contains(target as Node)) close();
  }

  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape' || !list?.open) return;
    close();
    list.querySelector('summary')?.focus();
  }
</script>

<svelte:document onpointerdown={closeFromOutside} onfocusin={closeFromOutside} onkeydown={closeOnEscape} />

<div class="top" id="top" {@attach watchScrolledPast((isPast) => (isStuck = isPast))}></div>
<nav class={['note', { isStuck }]} aria-label={text.thisLesson}>
  <div class="line">
    {#if !isStuck}
      <span>
        <Link to="learn/">{course.contents}</Link>
        {#if lesson.minutes}· {course.label(lesson)} · {course.minutes(lesson.minutes)}{/if}
      </span>
    {:else if lesson.minutes}
      <span>{course.label(lesson)} ·</span>
    {/if}
    <details bind:this={list} hidden={sections.length === 0 && !isStuck}>
      <summary>
        <span>{isStuck ? (present ?? lesson).title : text.sections}</span><Icon name="forward" turn={90} />
      </summary>
      <ul>
        <li class="title"><a href={linkTo('top')} onclick={close}>{lesson.title}</a></li>
        {#each sections as { id, title } (id)}
          <li>
            <a href={linkTo(id)} aria-current={id === present?.id ? 'location' : undefined} onclick={close}>
              {title}
            </a>
          </li>
        {/each}
        <li class="contents"><Link to="learn/">← {course.contents}</Link></li>
      </ul>
    </details>
  </div>
</nav>
<ResumeLink slug={lesson.slug} {sections} {present} isReading={isStuck} {linkTo} />

<style>
  /* It touches the header, so the bar sticks just as the header leaves. Its link goes to the page's very top. */
  .top {
    position: relative;
    top: 1px;
    margin-top: calc(-1 * var(--space-2));
    scroll-margin-top: 100vh;
  }

  nav {
    position: sticky;
    top: 0;
    z-index: 7;
    margin-inline: calc(-1 * var(--gutter));
    padding-inline: var(--gutter);
    background: var(--paper);
  }

  .isStuck {
    box-shadow: inset 0 -1px var(--rule);
  }

  .line {
    position: relative;
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: space-between;
    max-width: var(--column);
    height: var(--bar-height);
    margin-inline: auto;
    white-space: nowrap;
  }

  /* The header's language link comes to stand at the right. */
  .isStuck .line {
    justify-content: start;
    padding-right: 4rem;
  }

  details {
    min-width: 0;
  }

  summary {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    height: var(--bar-height);
    outline-offset: -4px;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  summary:hover,
  .isStuck summary {
    color: var(--ink);
  }

  ul {
    position: absolute;
    right: 0;
    width: min(100%, 22rem);
    max-height: calc(100dvh - 3 * var(--bar-height));
    margin: 0;
    padding: var(--space-2) 0;
    overflow-y: auto;
    overscroll-behavior: contain;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: 0 4px 16px rgb(0 0 0 / 12%);
    font-size: var(--text-normal);
    list-style: none;
    white-space: normal;
  }

  .isStuck ul {
    left: 0;
  }

  li :global(a) {
    display: block;
    padding: var(--space-2) var(--space-4);
    outline-offset: -2px;
    color: var(--ink);
    line-height: 1.35;
    text-decoration: none;
  }

  li :global(a:hover) {
    background: var(--sunken);
  }

  .title {
    font-weight: 700;
  }

  li a[aria-current] {
    box-shadow: inset 3px 0 var(--path);
    color: var(--path);
  }

  .contents {
    margin-top: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--rule);
    font-size: var(--text-small);
  }

  @media print {
    nav {
      display: none;
    }
  }
</style>
