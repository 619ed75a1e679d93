<!-- The diagram of parts, with each one's job written in its box. -->
<script lang="ts">
  import { readerLanguage } from '$lib/base/browser.ts';
  import { nameIn } from '$lib/base/index.ts';
  import { useText } from '$lib/ui/browser.ts';
  import type { SheetPoint } from '../../chart-layout.ts';
  import { DATA_ROW, HALF_WIDTH, PART_NAMES, PARTS, type PartName } from '../../parts.ts';
  import { paperText } from '../../words/report.ts';
  import Paper from './Paper.svelte';
  import PaperArrow from './PaperArrow.svelte';

  const text = useText(paperText);
  const PER_CENT = 3.84;
  const [WIDE, HIGH] = [(HALF_WIDTH - 0.5) * PER_CENT, 21];

  const centreOf = (name: PartName): SheetPoint => [8 + PARTS[name].x * PER_CENT, 33 + 72 * PARTS[name].row];

  function arrow(from: PartName, to: PartName): SheetPoint[] {
    const [[x1, y1], [x2, y2]] = [centreOf(from), centreOf(to)];
    if (y1 === y2)
      return [
        [x1 + WIDE, y1],
        [x2 - WIDE, y2],
      ];
    const middle = (y1 + y2) / 2 - 3;
    return [
      [x1, y1 + HIGH],
      [x1, middle],
      [x2, middle],
      [x2, y2 - HIGH],
    ];
  }
</script>

<Paper title={text.parts} height={450}>
  {#each PART_NAMES as name (name)}
    {#each PARTS[name].calls ?? [] as called (called)}<PaperArrow points={arrow(name, called)} />{/each}
    <g transform="translate({centreOf(name).join(' ')})">
      <rect
        x={-WIDE}
        y={-HIGH}
        width={2 * WIDE}
        height={2 * HIGH}
        fill="none"
        stroke="#000"
        stroke-width="1.25"
        stroke-dasharray={PARTS[name].row === DATA_ROW ? '4 3' : undefined}
      />
      <text y="-8" font-weight="700">{nameIn(readerLanguage.value, name)}</text>
      <text y="9" font-size="13">{text.job[name]}</text>
    </g>
  {/each}
  <text x="200" y="433" font-size="13">{text.partsKey}</text>
</Paper>
