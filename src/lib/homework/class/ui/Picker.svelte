<!-- A button that chooses files, or a folder. -->
<script lang="ts">
  import { pickedPaths, type Given } from '../../page/ui/given-files.ts';

  interface Props {
    label: string;
    isFolder?: boolean;
    isPrimary?: boolean;
    ongiven: (given: Given[]) => void;
  }

  let { label, isFolder = false, isPrimary = false, ongiven }: Props = $props();

  let picker: HTMLInputElement;

  function onchange(): void {
    ongiven(pickedPaths(picker.files));
    picker.value = '';
  }
</script>

<button type="button" class={['button', { primary: isPrimary }]} onclick={() => picker.click()}>
  {label}
</button>
<input bind:this={picker} type="file" multiple hidden webkitdirectory={isFolder} {onchange} />
