<!-- The room, opened over a match. -->
<script lang="ts">
  import Dialog from '../lib/Dialog.svelte';
  import type { RoomClient } from '../net/room.svelte';
  import { order } from './commands';
  import type { OnlineGame } from './games';
  import Invitation from './Invitation.svelte';
  import { hasNoPlayers } from './members';
  import Reactions from './Reactions.svelte';
  import Readable from './Readable.svelte';
  import Seats from './Seats.svelte';
  import { t } from './text';

  interface Props {
    client: RoomClient;
    game: OnlineGame;
    onleave: () => void;
    onclose: () => void;
  }

  const { client, game, onleave, onclose }: Props = $props();

  const view = $derived(client.view!);

  function rematch() {
    order(client, { type: 'start' });
    onclose();
  }
</script>

<Dialog title={t.room} {onclose}>
  <div>
    {#if view.playing && hasNoPlayers(view)}<p role="status">{t.deserted}</p>{/if}
    <Reactions {client} onsaid={onclose} />
    <Seats {client} nameAt={(seat) => game.botAt?.(view.match, seat)} />
    <Invitation {client} />
  </div>
  {#snippet actions()}
    <button class="btn" onclick={onleave}><Readable text={t.leave} /></button>
    {#if view.you === view.host && view.playing}
      <button class="btn danger" onclick={() => order(client, { type: 'reopen' }, t.askAbandon)}>
        {t.abandon}
      </button>
    {:else if view.you === view.host}
      <button class="btn" onclick={() => order(client, { type: 'reopen' })}>{t.reopen}</button>
      <button class="btn primary" onclick={rematch}>{t.rematch}</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  p {
    margin: 0;
    font-weight: 600;
  }
</style>
