<!-- An outlined noodle: an arm, a leg, a tentacle. -->
<script lang="ts">
  const { d, colour }: { d: string; colour: string } = $props();
</script>

<path class="limb" {d} fill="none" stroke-width="11" />
<path {d} fill="none" stroke={colour} stroke-width="5" />
