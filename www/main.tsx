import { render } from 'preact';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/tiles.css';
import './styles/pictures.css';
import './styles/walk.css';
import './styles/check.css';
import { App } from './app';
import { opened } from './link/store';

opened.then(() => render(<App />, document.getElementById('app') as HTMLElement));

if (import.meta.env.PROD) {
  // Without a service worker the site loses nothing but its offline copy.
  addEventListener('load', () => navigator.serviceWorker?.register('./offline.js').catch(() => {}));
}
