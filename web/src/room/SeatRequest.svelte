<!-- Asks the host whether to hand over an offline seat. It is no sheet, so that play goes on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Avatar from '../art/Avatar.svelte';
  import { t } from '../i18n/index.svelte';
  import { playSound } from '../sound';
  import Button from '../ui/Button.svelte';
  import { aboveSheets } from '../ui/modals.svelte';
  import type { Claim } from '../wire';
  import { lookOf } from './look';
  import type { RoomClient } from './client.svelte';

  interface Props {
    client: RoomClient;
    /** Every seat on this phone. */
    here?: RoomClient[];
  }

  const { client, here = [] }: Props = $props();

  const words = $derived(t.lobby.seatRequest);
  const { state } = $derived(client);
  const claims = $derived(state?.room.claims ?? []);
  const isOwn = ({ beside }: Claim): boolean => here.some(({ me }) => me && me.id === beside);
  const own = $derived(client.isHost ? claims.find(isOwn)?.id : undefined);
  // It would cover the host's own challenge.
  const challenged = $derived(state?.challenge && state.challenge.seat === state.seat);
  const claim = $derived(
    client.isHost && !challenged ? claims.find((one) => !isOwn(one)) : undefined,
  );
  const id = $derived(claim?.id);
  const player = $derived(state?.room.players.find(({ id }) => id === claim?.player));
  const asker = $derived(state?.room.players.find(({ id }) => id === claim?.beside));

  $effect(() => {
    if (id !== undefined) playSound('reaction');
  });

  // The host's own phone has agreed by asking.
  $effect(() => {
    if (own !== undefined) untrack(() => answer(true, own));
  });

  function answer(granted: boolean, claim = id): void {
    if (claim !== undefined) client.send({ type: 'answer_claim', claim, granted });
  }
</script>

<div>
  <div aria-live="assertive" {@attach aboveSheets}>
    {#key id}
      {#if player}
        <section class="paper" aria-label={words.title}>
          <Avatar {...lookOf(client.state?.room, player)} />
          <p>
            <b>
              {asker
                ? words.asksBeside({ asker: asker.name, name: player.name })
                : words.asks({ name: player.name })}
            </b> <span class="hint">{words.hint}</span>
          </p>
          <div>
            <Button tone="paper" size="small" guard onclick={() => answer(false)}>
              {words.decline}
            </Button>
            <Button tone="green" size="small" guard onclick={() => answer(true)}>
              {words.grant}
            </Button>
          </div>
        </section>
      {/if}
    {/key}
  </div>
</div>

<style>
  section {
    position: fixed;
    z-index: 50;
    inset: calc(0.5rem + var(--safe-top)) 0 auto;
    display: grid;
    grid-template-columns: 2.8rem minmax(0, 1fr);
    align-items: center;
    gap: 0.4rem 0.6rem;
    width: min(26rem, 100% - 1rem);
    margin: 0 auto;
    padding: 0.5rem 0.7rem 0.7rem;
    line-height: 1.2;
  }
  .hint {
    display: block;
  }
  section div {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
</style>
