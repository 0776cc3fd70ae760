<!-- A room before its match: who sits where, the rules, and the invitation. -->
<script lang="ts">
  import LanguageSwitch from '../lib/LanguageSwitch.svelte';
  import type { RoomClient } from '../net/room.svelte';
  import { order } from './commands';
  import type { OnlineGame } from './games';
  import Invitation from './Invitation.svelte';
  import Reactions from './Reactions.svelte';
  import Readable from './Readable.svelte';
  import Seats from './Seats.svelte';
  import { t } from './text';

  interface Props {
    client: RoomClient;
    game: OnlineGame;
    title: string;
    onleave: () => void;
  }

  const { client, game, title, onleave }: Props = $props();

  const view = $derived(client.view!);
  const isHost = $derived(view.you === view.host);
  const hostName = $derived(view.members.find(({ number }) => number === view.host)?.name ?? '');
  const watchers = $derived(view.members.filter(({ seats }) => seats.length === 0).length);

  /** The host's latest change, until the room has it, so that a quick second one builds on it. */
  let draft = $state.raw<object>();
  const editing = $derived({ setup: draft ?? view.setup, readonly: !isHost, onchange });

  async function onchange(setup: object) {
    draft = setup;
    await order(client, { type: 'configure', setup });
    if (draft === setup) draft = undefined;
  }
</script>

<main class="evening">
  <header>
    <h1><Readable text={title} /></h1>
    <LanguageSwitch />
  </header>

  <div class="columns">
    <div class="column">
      <section>
        <h2>{t.invite}</h2>
        <Invitation {client} />
      </section>
      <section>
        <h2>{t.seats}</h2>
        {#if game.Size && editing.setup}<game.Size {...editing} />{/if}
        <Seats {client}>
          {#snippet bot(seat)}
            {#if game.Bot && editing.setup}<game.Bot {seat} {...editing} />{/if}
          {/snippet}
        </Seats>
        <Reactions {client} />
      </section>
    </div>
    <section class="paper">
      <h2>
        {t.rules}
        {#if !isHost}<small>{t.hostChooses}</small>{/if}
      </h2>
      {#if editing.setup}<game.Setup {...editing} />{/if}
    </section>
  </div>

  <footer>
    <button class="btn quiet" onclick={onleave}><Readable text={t.leave} /></button>
    {#if isHost}
      {#if watchers}<p class="note" role="status">{t.willWatch(watchers)}</p>{/if}
      <button class="btn primary big" onclick={() => order(client, { type: 'start' })}>
        <Readable text={t.start} />
      </button>
    {:else}
      <p role="status">{t.waiting(hostName)}</p>
    {/if}
  </footer>
</main>

<style>
  main {
    --side: max(var(--space-3), (100vw - 68rem) / 2);
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    height: 100dvh;
    background: var(
      --daylight,
      radial-gradient(ellipse at 50% 0, var(--felt), transparent 70%) var(--page)
    );
  }
  header,
  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    padding: var(--space-2) var(--side);
  }
  footer {
    border-top: 1px solid var(--line);
    background: var(--sunken);
  }
  footer button {
    flex: none;
  }
  p {
    margin: 0;
    line-height: 1.3;
    word-break: auto-phrase;
    overflow-wrap: anywhere;
  }
  .note {
    margin-left: auto;
    color: var(--muted);
    font-size: var(--text-small);
  }
  h1 {
    margin: 0;
    font: 600 1.5rem var(--font-serif);
  }
  :global(.daylight) h1 {
    font-size: min(1.5rem, 6.2vw);
  }
  h2 {
    margin: 0;
    font-size: 1.0625rem;
  }
  small {
    color: var(--muted);
    font-weight: 400;
  }
  .columns {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    place-content: start stretch;
    align-items: start;
    gap: var(--space-4);
    padding: 0 var(--side) var(--space-4);
    overflow-y: auto;
  }
  .column,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  section {
    padding: var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
</style>
