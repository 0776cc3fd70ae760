<script lang="ts">
  import { nameOf } from '../characters/cast';
  import Face from '../characters/Face.svelte';
  import { MAX } from '../messages.gen';
  import Row from './Row.svelte';
  import { t } from './text';

  interface Props {
    label: string;
    strength: number;
    maxOpen: boolean;
    onchange: (strength: number) => void;
  }

  const { label, strength, maxOpen, onchange }: Props = $props();
  const strengths = Array.from({ length: MAX }, (_, index) => index + 1);
</script>

<Row {label} note={maxOpen ? undefined : t.locked}>
  {#each strengths as each (each)}
    {const locked = $derived(each === MAX && !maxOpen)}
    <button
      class="toy"
      aria-pressed={each === strength}
      title={locked ? t.locked : nameOf(each)}
      disabled={locked}
      onclick={() => onchange(each)}
    >
      <span class="face">
        {#if locked}
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M8.5 11V8a3.5 3.5 0 0 1 7 0v3" fill="none" />
            <rect x="6.5" y="11" width="11" height="8" rx="1.5" />
          </svg>
        {:else}
          <Face strength={each} mood={each === strength ? 'happy' : 'calm'} />
        {/if}
      </span>
      {each === MAX ? 'MAX' : each}
    </button>
  {/each}
</Row>

<style>
  button.toy {
    flex-direction: column;
    gap: 0;
    padding: 0.2em 0 0.1em;
    font-size: 0.95em;
  }
  .face {
    width: min(82%, 3.4em);
    aspect-ratio: 1;
  }
  svg {
    display: block;
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 2;
  }
</style>
