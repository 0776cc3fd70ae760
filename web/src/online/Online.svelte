<!-- `#/room/CODE`: the way into a room, and `#/room` for making one. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { classroomRoute } from '../factor/lesson/link';
  import { isMiddleSchool } from '../factor/wording.svelte';
  import { inDaylight } from '../lib/daylight';
  import { inKana } from '../lib/kana.svelte';
  import { go, route } from '../lib/route.svelte';
  import { explain } from '../net/refusal';
  import { RoomClient } from '../net/room.svelte';
  import { findTicket } from '../net/tickets';
  import NeedsServer from '../offline/NeedsServer.svelte';
  import { hasServer } from '../offline/page';
  import { tidyCode } from './code';
  import Door from './Door.svelte';
  import { takeFounding } from './founding';
  import JoinByCode from './JoinByCode.svelte';
  import NameForm from './NameForm.svelte';
  import Room from './Room.svelte';
  import { t } from './text';

  let founding = $state.raw(takeFounding());
  let client = $state.raw<RoomClient>();
  let hasGivenName = $state(false);

  const code = $derived(tidyCode(route.parts[1] ?? ''));
  const refusal = $derived(client?.refusal);
  const isInside = $derived(client?.view && (!refusal || refusal.key === 'replaced'));
  const expectedGame = $derived(
    founding?.game ?? findTicket(({ room }) => room === code)?.game ?? route.query.get('game'),
  );
  const isFactor = $derived((client?.view?.game ?? expectedGame) === 'factor');

  function follow(next?: RoomClient) {
    client?.close();
    client = next;
  }

  // Knocking with no name shows whether the room is there, and whether it knows this browser.
  $effect(() => {
    if (!hasServer || code === untrack(() => client?.code ?? '')) return;
    untrack(() => follow(code ? RoomClient.join(code) : undefined));
  });

  $effect(() => {
    if (!founding || !client?.code) return;
    founding = undefined;
    location.replace(`#/room/${client.code}`);
  });

  $effect(() => (isFactor ? inDaylight() : undefined));
  $effect(() => (isFactor && !isMiddleSchool() ? inKana() : undefined));

  // The home page has one box for a code, so that is where a child types the teacher's.
  $effect(() => {
    const meant = refusal?.key === 'no_room' && classroomRoute(code);
    if (meant) location.replace(`#${meant}`);
  });

  onDestroy(follow);

  function enter(name: string) {
    hasGivenName = true;
    follow(RoomClient.join(code, name));
  }

  function leave() {
    const game = client?.view?.game ?? '';
    client?.leave();
    go(`/${game}`);
  }
</script>

{#if !hasServer}
  <Door title={t.room}><NeedsServer /></Door>
{:else if client && isInside}
  {#key client}<Room {client} onleave={leave} />{/key}
{:else if client && !refusal}
  <Door title={t.room}><p role="status">{t.connecting}</p></Door>
{:else if founding}
  {const { game, setup } = $derived(founding)}
  <Door title={t.games[game]}>
    {#if refusal}<p role="alert">{explain(refusal)}</p>{/if}
    <NameForm action={t.makeRoom} onname={(name) => follow(RoomClient.host(game, setup, name))} />
  </Door>
{:else if refusal?.key.startsWith('name_')}
  <Door title="{t.room} {code}">
    {#if hasGivenName}<p role="alert">{explain(refusal)}</p>{/if}
    <NameForm action={t.enterRoom} onname={enter} />
  </Door>
{:else}
  <Door title={t.enterRoom}>
    {#if refusal}<p role="alert">{explain(refusal)}</p>{/if}
    {#if client && refusal?.key !== 'no_room' && refusal?.key !== 'removed'}
      <button class="btn" onclick={() => client?.reopen()}>{t.retry}</button>
    {/if}
    <JoinByCode />
  </Door>
{/if}

<style>
  p {
    margin: 0;
  }
  [role='alert'] {
    color: var(--danger);
  }
</style>
