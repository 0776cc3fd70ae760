<!-- A choice among a few, side by side: of one, or of any number if `value` is a list. -->
<script lang="ts" generics="T extends string | number, Value extends T | T[]">
  interface Props {
    label: string;
    choices: readonly T[];
    value: Value;
    nameOf: (choice: T) => string;
    /** Buttons that stay pressed, in place of radio buttons. A list needs them. */
    buttons?: boolean;
  }

  let { label, choices, value = $bindable(), nameOf, buttons = false }: Props = $props();
  const name = $props.id();

  const isSeveral = $derived(Array.isArray(value));
  const has = (choice: T) => (Array.isArray(value) ? value.includes(choice) : value === choice);

  function press(choice: T) {
    const toggled = choices.filter((each) => has(each) !== (each === choice));
    value = (isSeveral ? toggled : choice) as Value;
  }
</script>

<div role={buttons ? 'group' : 'radiogroup'} aria-label={label} class={{ several: isSeveral }}>
  {#each choices as choice (choice)}
    {#if buttons}
      <button type="button" aria-pressed={has(choice)} onclick={() => press(choice)}>
        <span class={{ chosen: has(choice) }}>{nameOf(choice)}</span>
      </button>
    {:else}
      <label>
        <input type="radio" {name} checked={has(choice)} onchange={() => press(choice)} />
        <span class={{ chosen: has(choice) }}>{nameOf(choice)}</span>
      </label>
    {/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  label,
  button {
    position: relative;
    flex: 1 0 auto;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  span {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 0 var(--space-2);
    border-radius: calc(var(--radius) - 2px);
    font-weight: 600;
  }
  .chosen {
    background: var(--accent);
    color: var(--on-accent);
  }
  .several span::before {
    content: '';
    width: 0.8em;
    height: 0.8em;
    margin-right: 0.35em;
    border: 2px solid;
    border-radius: 3px;
  }
  .several .chosen::before {
    border-width: 0 0 2px 2px;
    border-radius: 0;
    transform: translateY(-15%) rotate(-45deg) scaleY(0.6);
  }
  :focus-visible + span {
    outline: 3px solid var(--focus);
  }
</style>
