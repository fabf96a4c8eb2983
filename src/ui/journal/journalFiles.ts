/** How a journal leaves the game and enters it, as files. */
import { BadInput, quoted } from '../../params/reading/badInput';
import type { Entries } from '../../progress/entries';
import { Journal } from '../../progress/journal';
import { isMilestone } from '../../progress/milestones';
import { countOf } from '../../progress/units';
import { JOURNAL_FILE, readJournalFile, writeJournalFiles } from '../../save/journalFormat';
import type { JournalKeeper } from '../../save/journalKeeper';
import { readFile, saveFile } from '../kit/files';
import { listOf } from '../wording';

/** Says how it went. */
export function exportJournal(journal: Entries, save = saveFile): string {
  const files = writeJournalFiles(journal);
  const stem = `tightline-journal-${new Date().toISOString().slice(0, 10)}`;
  const isSplit = files.length > 1;
  files.forEach((file, i) => save(`${stem}${isSplit ? `-part-${i + 1}-of-${files.length}` : ''}.json`, file));
  const parts = isSplit
    ? ` They are in ${files.length} files: let the browser save them all, and import them all.`
    : '';
  return `Exported ${countOf(journal.catches.length, 'catch', 'catches')}, without photographs.${parts}`;
}

/** Adds a file's entries to the journal, all or none, and says how it went. */
export async function importJournal(keeper: JournalKeeper, file: File): Promise<string> {
  try {
    const theirs = new Journal();
    theirs.add(readJournalFile(await readFile(file, JOURNAL_FILE)));
    const { journal } = keeper;
    const catches = theirs.catches.filter(({ id }) => !journal.hasCatch(id)).length;
    const done = theirs.challenges.filter(({ id }) => !journal.doneAt(id));
    const milestones = done.filter(({ id }) => isMilestone(id)).length;
    const challenges = done.length - milestones;
    await keeper.add(theirs);
    const added = [
      ...(catches > 0 ? [countOf(catches, 'catch', 'catches')] : []),
      ...(challenges > 0 ? [countOf(challenges, 'challenge', 'challenges')] : []),
      ...(milestones > 0 ? [`${countOf(milestones, 'note', 'notes')} of giants or outings`] : []),
    ];
    const total = countOf(journal.catches.length, 'catch', 'catches');
    const news = added.length > 0 ? `Added ${listOf(added)}` : `Nothing in ${quoted(file.name)} is new`;
    return `${news}: the journal ${catches > 0 ? 'now ' : ''}has ${total}. ${theirs.tally.describeUnknown()}`.trim();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return `${quoted(file.name)} was refused, and nothing has changed. ${error.message}`;
  }
}
