import type { Journal } from '../../progress/journal';
import { JournalKeeper } from '../../save/journalKeeper';

/** Some browsers never answer a request for storage. Play then starts without it, and the journal fills in if they do. */
const STORAGE_PATIENCE_MS = 8000;

/** Reads the stored journal in, and keeps it in step with storage as the page is left and returned to. */
export async function keepJournal(journal: Journal, notify: (notice: string) => void): Promise<JournalKeeper> {
  const keeper = new JournalKeeper(journal, notify);
  const loading = keeper.load();
  // Play does not wait for this: the first copy of a long journal takes seconds.
  void loading.then(() => keeper.save());
  const answered = await Promise.race([loading.then(() => true), timeOut(STORAGE_PATIENCE_MS)]);
  if (!answered) notify('The browser’s storage is not answering, so catches may not be saved.');
  // Leaving stores anything that could not be stored before; coming back takes in what other tabs have caught.
  document.addEventListener('visibilitychange', () => void (document.hidden ? keeper.save() : keeper.sync()));
  window.addEventListener('pagehide', () => void keeper.save());
  return keeper;
}

function timeOut(milliseconds: number): Promise<false> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds, false));
}
