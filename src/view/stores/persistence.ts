/**
 * Asks the browser never to clear our storage by itself, as it may when the disk is short or the site lies unvisited.
 * Returns whether it agreed. A page that is served over plain http cannot ask.
 */
export async function askToKeepStorage(): Promise<boolean> {
  if (typeof navigator === "undefined" || !("storage" in navigator)) return false;
  return navigator.storage.persist().catch(() => false);
}
