<!-- A captioned choice: side by side among a few, or from a menu. See `Segments` for a list. -->
<script lang="ts" generics="T extends string | number, Value extends T | T[]">
  import Segments from '../../../lib/Segments.svelte';

  interface Props {
    label: string;
    choices: readonly T[];
    value: Value;
    nameOf: (choice: T) => string;
    onchange: (value: Value) => void;
    menu?: boolean;
    buttons?: boolean;
  }

  const {
    label,
    choices,
    value,
    nameOf,
    onchange,
    menu = false,
    buttons = false,
  }: Props = $props();
  const id = $props.id();
</script>

<div class="labelled">
  {#if menu}
    <label class="caption" for={id}>{label}</label>
    <select {id} class="field" bind:value={() => value, onchange}>
      {#each choices as choice (choice)}<option value={choice}>{nameOf(choice)}</option>{/each}
    </select>
  {:else}
    <span class="caption" aria-hidden="true">{label}</span>
    <Segments {label} {choices} {nameOf} {buttons} bind:value={() => value, onchange} />
  {/if}
</div>

<style>
  select {
    padding-inline: var(--space-2);
  }
</style>
