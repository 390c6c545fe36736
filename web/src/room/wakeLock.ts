/** Keeps the screen on, where the browser allows it, until the returned function is called. */
export function keepAwake(): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  let held: WakeLockSentinel | undefined;
  const holding = (): boolean => held?.released === false;

  async function request(): Promise<void> {
    // Plain HTTP has no wake lock.
    if (document.hidden || holding() || !('wakeLock' in navigator)) return;
    const lock = await navigator.wakeLock.request('screen').catch(() => undefined);
    if (signal.aborted || holding()) await lock?.release();
    else held = lock;
  }

  // The browser lets go of the lock whenever the page is hidden, and Safari grants it only on a tap.
  for (const type of ['visibilitychange', 'pointerup', 'touchend', 'keydown']) {
    document.addEventListener(type, request, { capture: true, passive: true, signal });
  }
  void request();
  return () => {
    stopped.abort();
    void held?.release();
  };
}
