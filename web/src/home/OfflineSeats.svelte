<!-- Lets someone whose browser forgot their seat ask the host for it. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import { t } from '../i18n/index.svelte';
  import { askForSeat } from '../room/enter';
  import { numbered } from '../room/namesakes';
  import Button from '../ui/Button.svelte';
  import { FormRequest } from '../ui/request.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import type { RoomSummary } from '../wire';

  const { room, onclose }: { room: RoomSummary; onclose: () => void } = $props();

  const words = $derived(t.home.seatBack);
  const request = new FormRequest();
</script>

<Sheet title={words.title} {onclose}>
  <p>{room.offline.length > 0 ? words.pick : words.nobodyAway}</p>
  {#each room.offline.map(numbered) as { id, name, avatar } (id)}
    <Button tone="paper" guard onclick={() => request.run(() => askForSeat(room.code, id))}>
      <span><Avatar {avatar} /></span><bdi translate="no">{name}</bdi>
    </Button>
  {/each}
  {#if request.problem}<p class="alert" role="alert">{request.problem}</p>{/if}
  <p class="hint">{words.notListed}</p>
</Sheet>

<style>
  span {
    flex: none;
    width: 2.4rem;
  }
  bdi {
    flex: 1;
    min-width: 0;
    text-align: left;
  }
</style>
