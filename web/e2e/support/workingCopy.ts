// With FATTO_VITE=1 the tests get the client as it is on disk, not the one inside the binary.
import { fileURLToPath } from 'node:url';
import type { PreviewServer } from 'vite';

const root = fileURLToPath(new URL('../..', import.meta.url));

export const USE_WORKING_COPY = Boolean(process.env.FATTO_VITE);

export default async function buildWorkingCopy(): Promise<void> {
  if (!USE_WORKING_COPY) return;
  const { build } = await import('vite');
  await build({ root, logLevel: 'error', build: { reportCompressedSize: false } });
}

/** Serves the build in front of the server at `target`, under that server's security policy. */
export async function serveWorkingCopy(target: string, port: number): Promise<PreviewServer> {
  const { preview } = await import('vite');
  const policy = (await fetch(target)).headers.get('content-security-policy');
  return preview({
    root,
    configFile: false,
    logLevel: 'silent',
    preview: {
      host: '127.0.0.1',
      port,
      allowedHosts: true,
      headers: policy ? { 'content-security-policy': policy } : {},
      proxy: { '/api': { target, ws: true } },
    },
  });
}
