import { readdirSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/** Fonts and pictures are compressed already. */
const WORTH_IT = /\.(css|html|js|json|svg|txt|wasm|webmanifest)$/;

async function compress(path: string): Promise<void> {
  const plain = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(plain));
  await writeFile(`${path}.gz`, await promisify(gzip)(plain, { level: 9 }));
}

/** For our own server, writes `FILE.br` and `FILE.gz` beside each file. Other hosts compress by themselves. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    apply: (_, { mode }) => mode === 'server',
    // After the service worker has listed the files.
    async closeBundle(failure) {
      // There is no folder, and saying so would hide why.
      if (failure) return;
      const { root, build } = this.environment.config;
      const folder = resolve(root, build.outDir);
      const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
      await Promise.all(
        paths.filter((path) => WORTH_IT.test(path)).map((path) => compress(join(folder, path))),
      );
    },
  };
}
