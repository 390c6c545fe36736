<!-- The host seats characters, or sends them away. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { addCharacter } from '../room/characters';
  import type { RoomClient } from '../room/client.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import type { Character, RoomInfo } from '../wire';

  interface Props {
    client: RoomClient;
    room: RoomInfo;
    onclose: () => void;
  }

  const { client, room, onclose }: Props = $props();

  const seated = $derived(room.players.flatMap(({ character }) => character ?? []));

  function change(character: Character): void {
    const player = room.players.findLast((player) => player.character === character);
    client.send(player ? { type: 'remove', player: player.id } : addCharacter(character));
  }
</script>

<Sheet title={t.opponents.title} {onclose}>
  <Lazy inline load={() => import('../opponents/Picker.svelte')}>
    {#snippet children(Picker)}<Picker {seated} full={room.full} onchange={change} />{/snippet}
  </Lazy>
</Sheet>
