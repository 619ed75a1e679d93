<script>
  import { setLanguage } from '../../src/lib/ui/language.ts';

  let { widget: Widget, props } = $props();

  setLanguage('en');
</script>

<Widget {...props} />
