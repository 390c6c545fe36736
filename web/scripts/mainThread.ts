// `npm run profile` plays a game on the site in FATTO_SITE, and reports the page's longest tasks.
// docs/measurements.md has the method.
import { loadavg } from 'node:os';
import { test } from '../e2e/support';
import { playUntil, tap, winner } from '../e2e/support/play';
import { button } from '../e2e/support/screens';
import { fixChance, inWorkers, untilInstalled } from '../e2e/support/site';

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  /** Wall time and the thread's CPU time, in microseconds. */
  dur?: number;
  tdur?: number;
}

/** The tasks of the one thread that lays pages out. */
function mainTasks(events: TraceEvent[]): TraceEvent[] {
  const main = events.find(({ name }) => name === 'Layout');
  if (!main) throw new Error('The trace has no layout.');
  return events.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === main.pid && tid === main.tid,
  );
}

test.use({ holdTime: false });

test('main thread', async ({ phone, site, browser }, info) => {
  test.setTimeout(600_000);
  const page = await phone({
    baseURL: site.url,
    path: null,
    deviceScaleFactor: 2,
    fullGuards: true,
    reducedMotion: 'no-preference',
  });
  inWorkers(page, fixChance);
  await page.goto('./');
  await untilInstalled(page);
  const play = button(page, /^Play against bots/);
  // Playwright sets itself up in the page now, and not during the game.
  await play.tap({ trial: true });
  // The tests' own style sheet would restyle all that is guarded.
  await page.evaluate(() => (document.adoptedStyleSheets = []));

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const path = info.outputPath('trace.json');
  const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
  await browser.startTracing(page, { path, categories });
  const began = performance.now();
  await play.tap();
  const skip = button(page, /^Skip to/);
  await playUntil([page], () => skip.or(winner(page)).isVisible(), {
    plays: ['previsione', 'impasta', 'grazie', 'stop'],
    brave: true,
    touch: true,
  });
  if (await skip.isVisible()) await tap(skip, undefined, true);
  await winner(page).waitFor();
  // The finale is part of the game.
  await page.locator('[data-results]').waitFor({ timeout: 60_000 });
  await page.waitForTimeout(2000);
  const seconds = (performance.now() - began) / 1000;
  const tasks = mainTasks(JSON.parse(String(await browser.stopTracing())).traceEvents);

  console.log(
    `${seconds.toFixed(0)} s of play, slowed ${SLOWDOWN} times, load average ${loadavg()[0]?.toFixed(1)}`,
  );
  for (const [clock, field] of [
    ['wall', 'dur'],
    ['CPU', 'tdur'],
  ] as const) {
    const times = tasks.map((task) => Math.round((task[field] ?? 0) / 1000)).sort((a, b) => b - a);
    const over = (ms: number) => `${times.filter((time) => time > ms).length} over ${ms} ms`;
    console.log(
      `${clock} time: ${over(50)}, ${over(100)}; the longest ${times.slice(0, 8).join(', ')}`,
    );
  }
  console.log(`DevTools' Performance panel opens ${path}`);
});
