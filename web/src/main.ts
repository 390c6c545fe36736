import { mount } from 'svelte';
import './styles/tokens.css';
import './styles/base.css';
import App from './App.svelte';
import { unlockSoundOnFirstTap } from './sound';

unlockSoundOnFirstTap();
mount(App, { target: document.getElementById('app') ?? document.body });
