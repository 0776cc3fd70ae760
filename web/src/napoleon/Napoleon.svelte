<!-- Napoleon against bots: the first screen, the table, and all that the toolbar opens. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { confirm, notify } from '../lib/notices.svelte';
  import { go, route } from '../lib/route.svelte';
  import Connection from '../net/Connection.svelte';
  import { explain } from '../net/refusal';
  import { page } from '../offline/page';
  import { hasOwnWindow, rememberWindow } from '../offline/window';
  import { makeRoom } from '../online/founding';
  import { followChallenge } from './challenge/following';
  import { linkTo } from './links/link';
  import { MAX_PASTED } from './links/links.gen';
  import { onlineSetup } from './online/setup';
  import { GUIDED_DEAL } from './guide/deal';
  import Guide from './guide/Guide.svelte';
  import { SET_ACTIONS } from './guide/lessons';
  import { t as guide } from './guide/text';
  import { focus } from './shell/focus';
  import Play from './play/Play.svelte';
  import Screen from './shell/Screen.svelte';
  import { chosenSetup, SoloGames } from './play/soloGames.svelte';
  import Title from './title/Title.svelte';
  import Toolbar from './shell/Toolbar.svelte';
  import { Overlay } from './shell/overlay';
  import Overlays from './shell/Overlays.svelte';
  import { settings } from './settings/store';
  import Cloth from './table/Cloth.svelte';
  import { t } from './table/text';

  const TOOLS = ['start', 'quit', 'settings', 'sheet', 'statistics', 'info', 'help'] as const;
  /** A phone's toolbar has room for seven. */
  const SIDE_TOOLS = ['back' as const, ...TOOLS.filter((tool) => tool !== 'info')];

  const solo = new SoloGames();
  const live = $derived(solo.game?.live);
  const view = $derived(live?.view);
  const overlays = { match: new Overlay('match'), side: new Overlay('side') };
  const overlay = $derived(overlays[solo.isSideGame ? 'side' : 'match']);
  const excused = $derived(solo.game?.kind === 'guide' ? SET_ACTIONS : 0);
  let isAsking = $state(false);

  $effect.pre(() => solo.followHistory());
  onDestroy(() => solo.close());
  $effect(() => (settings.rememberWindow ? rememberWindow() : undefined));
  $effect(() => {
    const current = live;
    return untrack(() => current?.follow());
  });

  $effect(() => (live ? followChallenge(live.client) : undefined));

  // Out of the address at once, so that closing it and reloading does not open it again.
  $effect(() => {
    const code = route.query.get('link');
    if (code === null) return;
    untrack(() => {
      route.forget('link');
      overlays.match.link.open(linkTo(code.slice(0, MAX_PASTED)));
    });
  });

  // Once the settings have been closed, so that an option tried and put back marks no deal.
  $effect(() => {
    if (!overlay.isOpen) solo.applySettings();
  });

  $effect(() => {
    const refusal = live?.client.refusal;
    if (!refusal || refusal.key === 'replaced') return;
    untrack(() => {
      notify(explain(refusal), 'error');
      solo.close();
      solo.back();
    });
  });

  async function start() {
    isAsking = true;
    const agreed = !solo.isMatchUnderWay || (await confirm(t.abandon, t.abandonYes));
    isAsking = false;
    if (agreed) solo.begin('match');
  }

  function quit() {
    // The club's screen still waits behind its game, with the scores so far.
    if (solo.isSideGame && overlays.match.isAtClub && !hasOwnWindow()) return solo.back();
    solo.quit();
    if (hasOwnWindow()) window.close();
    if (page.games.length > 1) go('/');
  }

  function press(tool: (typeof TOOLS)[number] | 'back') {
    if (tool === 'start') start();
    else if (tool === 'quit') quit();
    else if (tool === 'back') solo.back();
    else overlay.open(tool);
  }

  const learn = () => solo.begin('guide', GUIDED_DEAL);
</script>

<Screen>
  {#snippet toolbar()}<Toolbar
      tools={solo.isSideGame ? SIDE_TOOLS : TOOLS}
      onpress={press}
    />{/snippet}
  {#snippet aside()}
    {#key live}
      {#if live && view && solo.game?.kind === 'guide'}<Guide {live} deal={view.deal} />{/if}
    {/key}
  {/snippet}
  {#key live}
    {#if live && view}
      <Play
        {live}
        {view}
        isCovered={overlay.isOpen || isAsking}
        onreview={() => overlay.review(view, excused)}
        onsheet={() => overlay.open('sheet')}
      >
        {#snippet whenOver()}
          {#if solo.game?.kind === 'replay' || solo.game?.kind === 'challenge'}
            <button class="btn primary" onclick={() => solo.back()} {@attach focus}>
              {t.done}
            </button>
          {:else}
            <button class="btn primary" onclick={start} {@attach focus}>
              {solo.game?.kind === 'guide' ? guide.play : t.again}
            </button>
          {/if}
        {/snippet}
      </Play>
    {:else if live}<Cloth />{:else}
      <Title
        onresume={solo.resumable && (() => solo.resume())}
        onstart={start}
        onguide={learn}
        onroom={() => makeRoom('napoleon', onlineSetup(chosenSetup()))}
        onopen={(name) => overlay.open(name)}
      />
    {/if}
  {/key}
</Screen>

{#if live}<Connection client={live.client} />{/if}
<Overlays
  {view}
  {overlay}
  {excused}
  onplay={(from) => solo.begin('replay', from)}
  onchallenge={(code) => solo.takeUp(code)}
  onagain={start}
  onguide={learn}
/>
