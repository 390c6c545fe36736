<script lang="ts">
  import { router } from './router.svelte';
</script>

<main><h1>FATTO! {router.route.page}</h1></main>
