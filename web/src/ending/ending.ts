// One download, so that the picture can be made wherever the summary shows.
import Evening from './Evening.svelte';
import PictureButton from './PictureButton.svelte';
import Summary from './Summary.svelte';

export default { Evening, Summary, PictureButton };
