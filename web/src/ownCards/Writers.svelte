<!-- Gives each person on this phone a turn to write, and shows nothing of theirs to the next. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import { t } from '../i18n/index.svelte';
  import { MAX_OWN_CARDS } from '../limits';
  import type { RoomClient } from '../room/client.svelte';
  import { lookOf } from '../room/look';
  import Button from '../ui/Button.svelte';
  import { takeFocus } from '../ui/focus';
  import Fold from '../ui/Fold.svelte';
  import Name from '../ui/Name.svelte';
  import CardForm from './CardForm.svelte';
  import CardList from './CardList.svelte';

  const { writers, played }: { writers: RoomClient[]; played: boolean } = $props();

  const words = $derived(t.ownCards);
  const shared = $derived(writers.length > 1);
  let picked: RoomClient | undefined = $state.raw();
  const client = $derived(shared ? writers.find((writer) => writer === picked) : writers[0]);
</script>

{#if !played}<p class="alert" role="alert">{words.unplayed}</p>{/if}
{#if client?.me}
  {#if shared}<h3 tabindex="-1" {@attach takeFocus}>
      {words.writing({ name: client.me.name })}
    </h3>{/if}
  {#key client}<CardForm {client} player={client.me.id} disabled={!played} />{/key}
  {#if client.me.own_cards && shared}
    <Fold title={words.yours({ count: client.me.own_cards, max: MAX_OWN_CARDS })} icon="eye">
      <CardList {client} />
    </Fold>
  {:else if client.me.own_cards}
    <h3>{words.yours({ count: client.me.own_cards, max: MAX_OWN_CARDS })}</h3>
    <CardList {client} />
  {/if}
  {#if shared}
    <Button tone="paper" onclick={() => (picked = undefined)}>{words.passOn}</Button>
  {/if}
{:else}
  <h3 tabindex="-1" {@attach takeFocus}>{words.whoWrites}</h3>
  {#each writers as writer (writer)}
    {#if writer.me}
      <Button tone="paper" guard onclick={() => (picked = writer)}>
        <span class="face"><Avatar {...lookOf(writer.state?.room, writer.me)} /></span>
        <span class="name"><Name name={writer.me.name} /></span>
        {#if writer.me.own_cards}<span class="tag">
            {words.count({ count: writer.me.own_cards })}
          </span>{/if}
      </Button>
    {/if}
  {/each}
{/if}

<style>
  .face {
    flex: none;
    width: 2rem;
  }
  .name {
    flex: 1;
    min-width: 0;
    text-align: left;
  }
</style>
