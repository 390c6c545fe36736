<!-- Where a room's link leads, which depends on the seat that this browser holds there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import AskedSeat from '../home/AskedSeat.svelte';
  import Join from '../home/Join.svelte';
  import { backend } from '../net';
  import Ended from '../room/Ended.svelte';
  import { changeSeat, seatIn, setSeatAside } from '../room/seats';
  import RoomScreen from './RoomScreen.svelte';
  import SeatLink from './SeatLink.svelte';

  interface Props {
    code: string;
    /** The seat that the link carries. */
    token?: string;
  }

  const props: Props = $props();
  const { code, token: linked } = untrack(() => ({ ...props }));

  const own = seatIn(code);
  const linksElsewhere = own && linked !== undefined && linked !== own.token;
  // A seat that is being left or only asked for gives way to the link's without a question.
  if (linksElsewhere && own.pending === 'asked') setSeatAside(own.token);
  // Whoever is back before the room has heard them leave has changed their mind.
  if (!linksElsewhere && own?.pending === 'leaving') changeSeat(own.token, { pending: undefined });

  const token = linked ?? own?.token;
  let choosing = $state(linksElsewhere && !own.pending);
</script>

{#if !token && !backend.invitesTo(code)}
  <Ended reason={{ code: 'no_such_room' }} />
{:else if !token}
  <Join {code} />
{:else}
  <div translate="no">
    {#if own && choosing}
      <SeatLink {own} onopen={() => (choosing = false)} />
    {:else if own?.pending === 'asked' && token === own.token}
      <AskedSeat seat={own} />
    {:else}
      <RoomScreen {code} {token} />
    {/if}
  </div>
{/if}
