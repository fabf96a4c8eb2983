/**
 * Keeps a copy of the game for playing offline. The worker never cuts in: a new version waits until every page of the
 * old one has been closed, so nothing changes in the middle of play.
 */
export function workOffline(): void {
  // There are no workers on plain HTTP or in development, and none behind a self-signed certificate. The game plays on.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) navigator.serviceWorker.register('./sw.js').catch(() => {});
}

/** A plain reload would be served the old copy again, for as long as this page was open. */
export async function reloadNewest(): Promise<void> {
  const worker = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  await worker?.unregister();
  location.reload();
}
