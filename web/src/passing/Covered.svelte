<!-- The dock while the phone lies on the table: who is to take it, and a way for anyone else to. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { listed, t } from '../i18n/index.svelte';
  import SharedCalls from '../sidelines/SharedCalls.svelte';
  import { playSound } from '../sound';
  import Frame from '../table/dock/Frame.svelte';
  import Standby from '../table/dock/Standby.svelte';
  import { instruction } from '../table/instruction';
  import type { TableModel } from '../table/model.svelte';
  import { nameAt } from '../table/wording';
  import Button from '../ui/Button.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { summon } from '../ui/summons';
  import { handOverGuard } from './guard';
  import IAm from './IAm.svelte';
  import type { SharedPhone } from './phone.svelte';

  const { phone, table }: { phone: SharedPhone; table: TableModel } = $props();

  const { view, prompt } = $derived(table);
  const { wanted } = $derived(phone);
  const { room } = $derived(table.state);
  const name = (seat: number): string => nameAt(table.cast, seat);
  const line = $derived.by(() => {
    if (wanted === null) return room.only_bots ? t.table.onlyBots : instruction(table);
    if (wanted === phone.firstLooker) return t.passing.firstLook({ name: name(wanted) });
    const wants: Partial<Record<typeof view.phase, typeof t.passing.wanted.give>> =
      t.passing.wanted;
    return (
      wants[view.phase]?.({ name: name(wanted), to: name(view.choice?.other ?? view.turn) }) ?? ''
    );
  });
  const away = $derived(
    phone.here.filter((seat) => view.alive[seat] && table.player(seat)?.autopilot),
  );
  const callers = $derived(phone.device.clients.filter(({ state }) => state?.calls));
  let choosing = $state(false);

  $effect(() => {
    if (wanted === null) return;
    playSound('turn');
    return summon(() => line);
  });
</script>

<Frame {line} live={wanted !== null} deciding={wanted !== null} clock={table.client}>
  <div class="middle">
    {#if wanted !== null}
      {#key `${prompt} ${wanted}`}<IAm {phone} {table} seat={wanted} big />{/key}
    {:else}
      <div class="standby"><Standby {table} /></div>
    {/if}
    {#if away.length > 0}<p class="hint">
        {t.passing.botPlays({ names: listed(away.map(name)) })}
      </p>{/if}
  </div>
  {#snippet buttons()}
    <div class="pair">
      <Button
        tone="ghost"
        size={callers.length > 0 ? 'small' : 'medium'}
        data-do="look"
        onclick={() => (choosing = true)}
        {@attach handOverGuard}
      >
        <Icon name="eye" />{wanted === null
          ? t.passing.look
          : t.passing.someoneElse({ name: name(wanted) })}
      </Button>
      {#if callers.length > 0}<SharedCalls {callers} />{/if}
    </div>
  {/snippet}
</Frame>

{#if choosing}
  <Sheet title={t.passing.whoAreYou} onclose={() => (choosing = false)}>
    {#each phone.here as seat (seat)}<IAm {phone} {table} {seat} />{/each}
  </Sheet>
{/if}

<style>
  .middle {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    align-self: center;
    width: min(100%, 30rem);
    height: var(--hand-height);
    padding: 0.3rem 0.6rem 0.9rem;
  }
  .pair {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  .standby {
    margin: auto 0;
  }
  p {
    line-height: 1.15;
    text-align: center;
  }
</style>
