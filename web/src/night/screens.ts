import Interval from './Interval.svelte';
import StandingsSheet from './StandingsSheet.svelte';

export default { Interval, StandingsSheet };
