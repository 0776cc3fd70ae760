<!-- Inside a room: its lobby, or its game with the room's own panel at hand. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { confirm, notify } from '../lib/notices.svelte';
  import Connection from '../net/Connection.svelte';
  import type { RoomClient } from '../net/room.svelte';
  import Bubbles from './Bubbles.svelte';
  import type { Founding } from './founding';
  import { games } from './games';
  import Lobby from './Lobby.svelte';
  import { hasNoPlayers } from './members';
  import RoomPanel from './RoomPanel.svelte';
  import { t } from './text';

  const { client, onleave }: { client: RoomClient; onleave: () => void } = $props();

  const view = $derived(client.view!);
  const name = $derived(view.game as Founding['game']);
  const hasMatch = $derived(view.match !== null);
  const isWatching = $derived(view.playing && view.seats.length === 0);
  const isDeserted = $derived(isWatching && hasNoPlayers(view));
  let isPanelOpen = $state(false);

  $effect(() => {
    const { missed } = client;
    if (missed.length) games[name]().then(({ keep }) => missed.forEach((each) => keep?.(each)));
  });
  $effect(() => {
    if (isDeserted) isPanelOpen = true;
  });
  $effect(() => {
    if (isWatching) untrack(() => notify(t.watching));
  });
  $effect(() => {
    if (!hasMatch) isPanelOpen = false;
  });

  async function leave() {
    if (!view.playing || isWatching || (await confirm(t.askLeave, t.confirmLeave))) onleave();
  }
</script>

{#await games[name]() then game}
  {#if hasMatch}
    <game.Play {client} onleave={leave} onroom={() => (isPanelOpen = true)} />
    {#if isPanelOpen}
      <RoomPanel {client} {game} onleave={leave} onclose={() => (isPanelOpen = false)} />
    {/if}
  {:else}
    <Lobby {client} {game} title={t.games[name]} onleave={leave} />
  {/if}
{/await}
<Bubbles {client} />
<Connection {client} />
