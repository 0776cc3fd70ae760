<!-- How many seats a lobby's table has. -->
<script lang="ts">
  import Segments from '../../lib/Segments.svelte';
  import { SEAT_COUNTS, USUAL_SEATS } from '../messages.gen';
  import { withRules, type SetupProps } from './setup';
  import { t } from './text';

  const { setup, readonly, onchange }: SetupProps = $props();
</script>

{#if !readonly}
  <Segments
    label={t.size}
    choices={SEAT_COUNTS as readonly number[]}
    nameOf={t.players}
    bind:value={
      () => Number(setup.rules.seats ?? USUAL_SEATS),
      (seats) => onchange(withRules(setup, { ...setup.rules, seats }))
    }
  />
{/if}
