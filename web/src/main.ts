import { mount } from 'svelte';
import './styles/tokens.css';
import './styles/base.css';
import App from './App.svelte';
import { finishDepartures } from './room/departure';
import { unlockSoundOnFirstTap } from './sound';
import { guardAgainstDoubleTaps } from './ui/doubleTap';
import { surviveTranslation } from './ui/translator';

unlockSoundOnFirstTap();
guardAgainstDoubleTaps();
surviveTranslation(document.body);
finishDepartures();
mount(App, { target: document.getElementById('app') ?? document.body });
