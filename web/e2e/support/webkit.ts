// Playwright drives only its own build of WebKit, so this speaks WebDriver to the system's.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findProgram, freePort, locateProgram, stopProcess, untilServing } from './programs';

export const WEBKIT_DRIVER = locateProgram('WEBKIT_DRIVER', ['WebKitWebDriver']);

export interface Point {
  x: number;
  y: number;
}

/** A WebKitGTK window on a screen of its own. */
export class WebKit {
  readonly #children: ChildProcess[] = [];
  #session = '';

  /** It keeps its settings and caches in `home`. */
  async start(driver: string, home: string): Promise<void> {
    const xvfb = findProgram('XVFB', ['Xvfb'], 'Install it (on Debian: apt install xvfb)');
    const screen = spawn(xvfb, ['-displayfd', '1', '-nolisten', 'tcp']);
    this.#children.push(screen);
    const [display] = await once(screen.stdout, 'data');

    const port = await freePort();
    // Reduced motion, as on the other tests' phones.
    await mkdir(join(home, '.config/gtk-3.0'), { recursive: true });
    await writeFile(
      join(home, '.config/gtk-3.0/settings.ini'),
      '[Settings]\ngtk-enable-animations=0\n',
    );
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: `:${parseInt(display)}`,
      // Without a graphics card, painting directly is far quicker.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    };
    const child = spawn(driver, [`--port=${port}`], { env });
    this.#children.push(child);
    await untilServing(child, `http://127.0.0.1:${port}/status`);
    const sessions = `http://127.0.0.1:${port}/session`;
    const { sessionId } = await call<{ sessionId: string }>('POST', sessions, {
      capabilities: {},
    });
    this.#session = `${sessions}/${sessionId}`;
  }

  async stop(): Promise<void> {
    try {
      if (this.#session) await call('DELETE', this.#session);
    } finally {
      for (const child of this.#children.reverse()) await stopProcess(child, 'SIGTERM');
    }
  }

  goto(url: string): Promise<void> {
    return call('POST', `${this.#session}/url`, { url });
  }

  reload(): Promise<void> {
    return call('POST', `${this.#session}/refresh`, {});
  }

  evaluate<Args extends unknown[], T>(script: (...args: Args) => T, ...args: Args): Promise<T> {
    const body = { script: `return (${script})(...arguments)`, args };
    return call('POST', `${this.#session}/execute/sync`, body);
  }

  click(point: Point): Promise<void> {
    const actions = [
      { type: 'pointerMove', ...point },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    return call('POST', `${this.#session}/actions`, {
      actions: [{ type: 'pointer', id: 'mouse', actions }],
    });
  }

  /** As narrow as the toolbar allows. The driver never answers if the window is not yet on screen. */
  narrow(): Promise<void> {
    return call('POST', `${this.#session}/window/rect`, { width: 500, height: 760 });
  }
}

async function call<T>(method: string, url: string, body?: unknown): Promise<T> {
  const response = await fetch(url, {
    method,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(60_000),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${JSON.stringify(value)}`);
  return value;
}
