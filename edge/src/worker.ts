// Every request that is for none of the client's files.
import { ask, random, respond, troubleOf } from './engine';
import type { Env } from './env';
import { visit } from './visitor';
import type { Call, Head, Plan, Reply } from './wire';

export { Room } from './room';
export { Visitor } from './visitor';

function headOf({ method, url, headers }: Request): string {
  const { host, protocol, pathname } = new URL(url);
  return JSON.stringify({
    method,
    host,
    is_secure: protocol === 'https:',
    path: pathname,
    address: headers.get('cf-connecting-ip'),
    origin: headers.get('origin'),
    authorization: headers.get('authorization'),
    accept: headers.get('accept'),
    accept_language: headers.get('accept-language'),
    upgrade: headers.get('upgrade'),
    random: [random(16), random(8)],
  } satisfies Head);
}

/** Keeps one byte more than `max` at most, which is enough to refuse it. */
async function bodyOf(request: Request, max: number): Promise<Uint8Array> {
  const body = new Uint8Array(max + 1);
  let length = 0;
  for await (const chunk of request.body ?? []) {
    const part = (chunk as Uint8Array).subarray(0, body.length - length);
    body.set(part, length);
    length += part.length;
  }
  return body.subarray(0, length);
}

/** Null if the code that was drawn for a new room is taken. */
async function callRoom(env: Env, call: Call, body: Uint8Array): Promise<Response | null> {
  const room = env.ROOMS.getByName(call.code);
  if (call.route === 'socket') {
    const query = new URLSearchParams({ call: JSON.stringify(call) });
    return room.fetch(`http://room/?${query}`, { headers: { upgrade: 'websocket' } });
  }
  const reply = await room.request(call, body);
  return reply && respond(reply as Reply);
}

async function serve(request: Request, env: Env, body?: Uint8Array): Promise<Response> {
  const head = headOf(request);
  const plan = ask<Plan>((engine) => engine.plan(head));
  if (plan.type === 'page') {
    const file = (name: string): Promise<Response> =>
      env.FILES.fetch(new URL(`/${name}`, request.url));
    const own = await file(plan.files[0]);
    const text = await (own.ok ? own : await file(plan.files[1])).text();
    return respond(ask((engine) => engine.page(text, head)));
  }
  const bytes = body ?? (await bodyOf(request, plan.type === 'reply' ? 0 : plan.max_bytes));
  if (plan.type === 'reply') return respond(plan.reply);
  if (plan.type === 'daily') return respond(ask((engine) => engine.daily(bytes)));

  const { household, code, route, authorization } = plan.call;
  const errand = { code, route, has_token: authorization !== null, bytes: bytes.length };
  const ruling = await visit(env, household, { type: 'request', ...errand });
  if (ruling.type === 'refused') return respond(ruling.reply);
  const call = { ...plan.call, is_suspect: ruling.standing === 'suspect' };
  const response = await callRoom(env, call, bytes);
  if (ruling.standing === 'guess' && response?.status === 404) {
    await visit(env, household, { type: 'wrong_code' });
  }
  return response ?? serve(request, env, bytes);
}

export default {
  fetch: (request, env) =>
    serve(request, env).catch((error) => respond(troubleOf(error, request.method !== 'GET').reply)),
} satisfies ExportedHandler<Env>;
