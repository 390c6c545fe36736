<!-- Rules, one a line. One that starts with `*` is ours, and gets the badge. -->
<script lang="ts">
  import Ours from './Ours.svelte';

  const { rules }: { rules: string[] } = $props();
</script>

{#if rules.length > 0}
  <ul class="plain">
    {#each rules as rule (rule)}
      <li>
        {#if rule.startsWith('*')}<Ours /> {rule.slice(1)}{:else}{rule}{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  li + li {
    margin-top: 0.5rem;
    padding-top: 0.5rem;
    border-top: 2px dotted var(--paper-dark);
  }
</style>
