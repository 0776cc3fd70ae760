<!-- A button for each person, pressed while they sit out. -->
<script lang="ts">
  import FittedName from '../scoresheet/FittedName.svelte';
  import { t } from './text';

  interface Props {
    names: string[];
    people: number[];
    seated: number[];
    onpress: (person: number) => void;
  }

  const { names, people, seated, onpress }: Props = $props();
</script>

<div role="group" aria-label={t.sittingOut}>
  <span aria-hidden="true">{t.sittingOut}</span>
  {#each people as person (person)}
    <button class="btn" aria-pressed={!seated.includes(person)} onclick={() => onpress(person)}>
      <FittedName name={names[person]} lines={2} />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
    margin-bottom: var(--space-2);
    font-size: 0.75rem;
  }
  span {
    width: 2.2em;
    color: var(--muted);
    line-height: 1.2;
  }
  button {
    flex: 1 1 0;
    max-width: 6rem;
    padding: 0 2px;
    outline-offset: -3px;
  }
  button[aria-pressed='false'] {
    border-style: dashed;
    font-weight: 400;
  }
</style>
