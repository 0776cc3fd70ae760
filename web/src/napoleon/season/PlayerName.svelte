<script lang="ts">
  import FittedName from '../scoresheet/FittedName.svelte';
  import type { Player } from './standings';
  import { t } from './text';

  const { player }: { player: Player } = $props();
</script>

<span>
  <FittedName name={player.name} />
  {#if player.isBot}<small>{t.bot}</small>{/if}
</span>

<style>
  span {
    flex: 1;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 0.6875rem;
    font-weight: 400;
  }
</style>
