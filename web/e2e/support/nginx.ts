import { execFileSync, spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findProgram, freePort, PLAIN_HOST, stopProcess, untilServing } from './programs';
import type { Server } from './server';

/** A real nginx on loopback that serves `server` under `/games/fatto/`, with a throwaway certificate. */
export async function startNginx(server: Server) {
  const nginx = findProgram('NGINX', ['nginx'], 'Install it (on Debian: apt install nginx-light)');
  const openssl = findProgram(
    'OPENSSL',
    ['openssl'],
    'Install it (on Debian: apt install openssl)',
  );
  const { folder } = server;
  const certificate = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${PLAIN_HOST} -keyout key.pem -out cert.pem`;
  execFileSync(openssl, certificate.split(' '), { cwd: folder, stdio: 'pipe' });

  const [plainPort, tlsPort] = [await freePort(), await freePort()];
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const config = `
    daemon off;
    master_process off;
    pid nginx.pid;
    events {}
    http {
      access_log off;
      ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join('\n')}
      server {
        listen 127.0.0.1:${plainPort};
        listen 127.0.0.1:${tlsPort} ssl;
        ssl_certificate cert.pem;
        ssl_certificate_key key.pem;
        location /games/fatto/ {
          proxy_pass ${server.url};
          proxy_http_version 1.1;
          proxy_set_header Host $http_host;
          proxy_set_header Upgrade $http_upgrade;
          proxy_set_header Connection upgrade;
        }
        location / { return 404; }
      }
    }`;
  await writeFile(join(folder, 'nginx.conf'), config);
  const child = spawn(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  await untilServing(child, `http://127.0.0.1:${plainPort}/games/fatto/`);
  return {
    url: `https://${PLAIN_HOST}:${tlsPort}/games/fatto/`,
    stop: () => stopProcess(child, 'SIGTERM'),
  };
}
