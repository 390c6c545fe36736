<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import Fold from '../ui/Fold.svelte';
  import Qr from '../ui/Qr.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import ConnectHelp from './ConnectHelp.svelte';
  import { links, spoken } from './links.svelte';
  import ReachLine from './ReachLine.svelte';
  import RoomCode from './RoomCode.svelte';
  import ShareButton from './ShareButton.svelte';

  const { client, onclose }: { client: RoomClient; onclose: () => void } = $props();

  const words = $derived(t.lobby.invite);
  const url = $derived(links.to({ page: 'room', code: client.code }));
</script>

<Sheet title={words.title} {onclose}>
  <div class="stack ways">
    {#if url && links.base}
      <div class="qr"><Qr text={url} label={words.qr} /></div>
      <p><span class="hint">{words.orType}</span><br /><b>{spoken(links.base)}</b></p>
    {/if}
    <div class="code"><RoomCode code={client.code} /></div>
    <ReachLine room={client.state?.room} />
  </div>
  {#if url}
    <ShareButton {url} text={words.message} />
    <Fold title={words.help} icon="help"><ConnectHelp /></Fold>
  {/if}
</Sheet>

<style>
  .ways {
    align-items: center;
    gap: 0.5rem;
    text-align: center;
  }
  .qr {
    width: min(100%, max(38dvh, 12rem));
  }
  .code {
    width: 12rem;
  }
  b {
    overflow-wrap: anywhere;
  }
</style>
