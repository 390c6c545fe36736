<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { wordScale } from '../room/night';
  import Sheet from '../ui/Sheet.svelte';
  import type { NightView, State } from '../wire';
  import { rowsOf } from './rows';
  import Standings from './Standings.svelte';

  const { state, night, onclose }: { state: State; night: NightView; onclose: () => void } =
    $props();
</script>

<Sheet title={t.points.roundInFull(night)} {onclose}>
  <div style:height="{rowsOf(state.room).length * 2.4 + 1.5}em">
    <Standings room={state.room} you={state.you?.id} />
  </div>
  <p class="hint">{wordScale(state.room)}</p>
</Sheet>
