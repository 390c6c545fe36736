<!-- A name on one line. If it does not fit, the name is cut short and a namesake's number is not. -->
<script lang="ts">
  import { splitName } from './names';

  const { name: shown }: { name: string } = $props();
  const { name, number } = $derived(splitName(shown));
</script>

<span class="whole">
  <bdi>{name}</bdi>{#if number}<span>{number}</span>{/if}
</span>

<style>
  .whole {
    display: inline-flex;
    max-width: 100%;
    vertical-align: top;
    white-space: pre;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
