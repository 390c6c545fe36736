<!-- All that is asked of someone who makes a room: who they are, and where everyone is. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { makeRoom } from '../room/enter';
  import IdentityForm from '../room/IdentityForm.svelte';
  import PlaceChoice from '../room/PlaceChoice.svelte';
  import { usualPlace } from '../room/usual';

  let place = $state(usualPlace());
</script>

<IdentityForm action={t.home.openRoom} onsubmit={(identity) => makeRoom(identity, place)}>
  <PlaceChoice value={place} onchange={(chosen) => (place = chosen)} />
</IdentityForm>
