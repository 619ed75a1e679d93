<!-- A program's text, folded away. Its lines are numbered as the view of its search numbers them. -->
<script lang="ts">
  import { useText } from '$lib/ui/browser.ts';
  import type { Project } from '../intake/programs.ts';
  import { joinsOf } from '../join.ts';
  import { classText } from '../words/page.ts';

  let { project }: { project: Project } = $props();

  const text = useText(classText);
  let open = $state(false);

  function numbered(): string {
    const { main, others, language } = project;
    const whole =
      language === 'Python' && others.length > 0
        ? [main, ...others].map((file) => file.text).join('\n')
        : joinsOf(project)[0].text;
    return whole
      .split('\n')
      .map((line, i) => `${String(i + 1).padStart(4)}  ${line}`)
      .join('\n');
  }
</script>

<details bind:open>
  <summary class="note">{text.source}</summary>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  {#if open}<pre tabindex="0">{numbered()}</pre>{/if}
</details>

<style>
  pre {
    max-height: 24rem;
    margin: var(--space-1) 0 0;
    padding-block: var(--space-2);
    overflow: auto;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-code);
    tab-size: 4;
  }
</style>
