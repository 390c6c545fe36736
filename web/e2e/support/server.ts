import { spawn, type ChildProcess } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { PreviewServer } from 'vite';
import { findProgram, freePort, stopProcess, untilServing } from './programs';
import { serveWorkingCopy, USE_WORKING_COPY } from './workingCopy';

process.env.FATTO_BIN ??= fileURLToPath(new URL('../../../target/debug/fatto', import.meta.url));

/** A debug build of `fatto serve` on loopback, with a database of its own. */
export class Server {
  /** Where the client is served, ending in a slash. */
  url = '';
  #child!: ChildProcess;
  #preview?: PreviewServer;

  private constructor(
    readonly port: number,
    readonly folder: string,
    readonly seed: number,
    readonly args: string[],
  ) {}

  static async start(seed: number, args: string[] = []): Promise<Server> {
    const folder = await mkdtemp(join(tmpdir(), 'fatto-e2e-'));
    const server = new Server(await freePort(), folder, seed, args);
    await server.revive();
    server.url = server.#ownUrl;
    if (USE_WORKING_COPY) {
      const port = await freePort();
      server.#preview = await serveWorkingCopy(server.#ownUrl, port);
      server.url = `http://127.0.0.1:${port}/`;
    }
    return server;
  }

  get #ownUrl(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  /** Posts JSON to `api/<path>`, and fails on a refusal. */
  async post<T>(path: string, body: unknown): Promise<T> {
    const response = await fetch(`${this.#ownUrl}api/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`api/${path} was refused: ${await response.text()}`);
    return (await response.json()) as T;
  }

  kill(): Promise<void> {
    return stopProcess(this.#child, 'SIGKILL');
  }

  /** Starts it again on the same port, and with the same games unless `database` names a new file. */
  async revive(database = 'fatto.db'): Promise<void> {
    const binary = findProgram('FATTO_BIN', [], 'Build it with cargo build');
    const flags = [
      ...['--bind', `127.0.0.1:${this.port}`],
      ...['--database', `sqlite:${join(this.folder, database)}`],
      '--no-rate-limits',
    ];
    this.#child = spawn(binary, ['serve', ...flags, ...this.args], {
      env: { FATTO_TEST_SEED: String(this.seed) },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    await untilServing(this.#child, `${this.#ownUrl}healthz`);
  }

  async stop(): Promise<void> {
    await this.kill();
    await this.#preview?.close();
    await rm(this.folder, { recursive: true, force: true });
  }
}
