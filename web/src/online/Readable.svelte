<!-- A text that has furigana in a room for children, and is plain in any other. -->
<script lang="ts">
  import Furigana from '../factor/Furigana.svelte';
  import { isInKana } from '../lib/kana.svelte';

  const { text }: { text: string } = $props();
</script>

{#if isInKana()}<Furigana {text} />{:else}{text}{/if}
