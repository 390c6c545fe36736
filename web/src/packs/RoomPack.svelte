<!-- A room's own pack. `played` says whether the room plays table challenges at all. -->
<script lang="ts">
  import { backend } from '../net';
  import type { RoomClient } from '../room/client.svelte';
  import { configure } from '../room/configure';
  import type { Pack } from '../wire';
  import PackPicker from './PackPicker.svelte';
  import { packWords } from './words';

  let { client, played }: { client: RoomClient; played: boolean } = $props();

  const room = $derived(client.state?.room);

  function playAlone(pack_alone: boolean): void {
    configure(client, { options: { challenges: { pack_alone } } });
  }

  async function choose(pack: Pack, alone: boolean): Promise<void> {
    await backend.setPack(client.code, client.token, pack);
    playAlone(alone);
  }
</script>

{#if room}
  <PackPicker
    pack={room.pack}
    alone={room.options.challenges.pack_alone}
    disabled={!client.isHost}
    onchoose={choose}
    onalone={playAlone}
    onremove={() => backend.setPack(client.code, client.token, null)}
  />
  {#if room.pack && (!played || room.solo)}<p class="hint">{packWords().unplayed}</p>{/if}
{/if}
