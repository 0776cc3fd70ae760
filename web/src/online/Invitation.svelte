<!-- The code, link and QR code of a room, or what to do when nobody else can reach it. -->
<script lang="ts">
  import { copyText } from '../lib/clipboard';
  import { notify } from '../lib/notices.svelte';
  import QrCode from '../lib/QrCode.svelte';
  import type { RoomClient } from '../net/room.svelte';
  import { t } from './text';

  const { client }: { client: RoomClient } = $props();

  // The host names a room's game only to its members, and the door before it should look like it.
  const query = $derived(client.view?.game === 'factor' ? '?game=factor' : '');
  const link = $derived(client.invite && `${client.invite}#/room/${client.code}${query}`);

  async function copy(text: string) {
    notify((await copyText(text)) ? t.copied : t.notCopied);
  }
</script>

<div class="invitation">
  <div class="words">
    <small>{t.code}</small>
    <strong data-room={client.code}>
      <span>{client.code.slice(0, 3)}</span><span>{client.code.slice(3)}</span>
    </strong>
    {#if link}<button class="btn" onclick={() => copy(link)}>{t.copy}</button>{/if}
  </div>
  {#if link}<div class="qr"><QrCode text={link} label={t.qr} /></div>{/if}
</div>
{#if link}
  <code>{link}</code>
{:else}
  <p>{t.onlyHere} {t.openNetwork}</p>
  <code>bafuda serve --host 0.0.0.0</code>
  <p>{t.distant}</p>
{/if}

<style>
  .invitation {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
  }
  .words {
    display: grid;
    place-content: center start;
  }
  small,
  p {
    margin: 0;
    color: var(--muted);
    font-size: var(--text-small);
  }
  strong {
    display: flex;
    gap: 0.35em;
    color: var(--accent);
    font-size: clamp(1.5rem, 7vw, 2.25rem);
    letter-spacing: 0.08em;
  }
  button {
    padding: 0 var(--space-2);
    white-space: nowrap;
  }
  .qr {
    flex: 0 1 9rem;
    align-self: center;
    overflow: hidden;
    border-radius: var(--radius);
  }
  code {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-small);
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
