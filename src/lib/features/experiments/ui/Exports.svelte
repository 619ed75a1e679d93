<script lang="ts">
  import { writeCsv } from '$lib/text/csv.ts';
  import Notice from '$lib/ui/controls/Notice.svelte';
  import { download } from '$lib/ui/files.ts';
  import { useText } from '$lib/ui/language.ts';
  import type { Report } from '../reports/report.ts';
  import { experimentText } from '../words/page.ts';
  import type { Lab } from './lab.svelte.ts';

  let { lab, report, shown }: { lab: Lab; report: Report; shown: () => Element } = $props();

  const text = useText(experimentText);
  let failed = $state(false);

  const fileName = (type: string): string =>
    `knights-tour-${lab.setup.experiment}${lab.isComplete ? '' : '-incomplete'}.${type}`;

  async function savePicture(): Promise<void> {
    const name = fileName('png');
    const { chart } = report;
    const caption = {
      ...report,
      notes: [lab.isComplete ? report.reading : text.incomplete, ...report.notes],
    };
    try {
      const { pictureOf } = await import('$lib/ui/chart/picture.ts');
      download(name, await pictureOf(chart, caption, shown()));
      failed = false;
    } catch {
      failed = true;
    }
  }
</script>

<button type="button" class="button small" onclick={savePicture}>{text.png}</button>
<button type="button" class="button small" onclick={() => download(fileName('csv'), writeCsv(report.csv))}>
  {text.csv}
</button>
{#if failed}<Notice>{text.exportFailed}</Notice>{/if}
