<!-- Says so while a room is out of reach, and offers to take back a seat that another tab took. -->
<script lang="ts">
  import { texts } from '../lib/i18n';
  import { explain } from './refusal';
  import type { RoomClient } from './room.svelte';

  const { client }: { client: Pick<RoomClient, 'status' | 'refusal' | 'stalled' | 'reopen'> } =
    $props();

  const t = texts({
    ja: { reconnecting: '接続が切れました。つなぎ直しています…', here: 'ここで続ける' },
    kana: { reconnecting: 'つながらなくなったよ。つなぎなおしているよ…', here: 'ここで つづける' },
    en: { reconnecting: 'The connection was lost. Reconnecting…', here: 'Continue here' },
  });
</script>

{#if client.refusal}
  <div class="paper" role="alert">
    {explain(client.refusal)}
    {#if client.refusal.key === 'replaced'}
      <button class="btn primary" onclick={() => client.reopen()}>{t.here}</button>
    {/if}
  </div>
{:else if client.status === 'reconnecting'}
  <div class="paper" role="status">{t.reconnecting}</div>
{:else if client.stalled}
  <div class="paper" role="alert">{explain(client.stalled)}</div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 100;
    top: 4rem;
    left: 50%;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    width: max-content;
    max-width: calc(100vw - var(--space-5));
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-high);
    translate: -50%;
  }
</style>
