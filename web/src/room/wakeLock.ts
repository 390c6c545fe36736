/** Keeps the screen on, where the browser allows it, until the returned function is called. */
export function keepAwake(): () => void {
  const stopped = new AbortController();
  let lock: WakeLockSentinel | undefined;

  async function request(): Promise<void> {
    // Plain HTTP has no wake lock.
    if (document.hidden || !('wakeLock' in navigator)) return;
    lock = await navigator.wakeLock.request('screen').catch(() => undefined);
    if (stopped.signal.aborted) await lock?.release();
  }

  // The browser lets go of the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', request, { signal: stopped.signal });
  void request();
  return () => {
    stopped.abort();
    void lock?.release();
  };
}
