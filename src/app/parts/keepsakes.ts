import type { KeepsakeKind } from '../../content/keepsakes';
import { Wardrobe, type Earned } from '../../progress/keepsakes';
import { createKeepsakesPage } from '../../ui/keepsakes/keepsakesPage';
import type { Ui } from '../../ui/kit/ui';
import { listOf } from '../../ui/wording';
import type { App, AppPart } from '../app';

/** What follows a keepsake's name, to say what it is. */
const NOUNS: Record<KeepsakeKind, string> = { hat: '', float: ' float', wrap: ' rod', pennant: ' pennant' };
/** More than this many at once, as after an import, are counted and not named. */
const MOST_NAMED = 3;

/** The page of keepsakes, and the news of each. Make it once the stored journal is in, so that what that holds is no news. */
export function createKeepsakes({ journal, game }: Pick<App, 'journal' | 'game'>, ui: Ui): AppPart {
  const wardrobe = new Wardrobe(journal);
  ui.menu.addPage(createKeepsakesPage({ editor: ui.editor, wardrobe, world: game.world }));
  return {
    update({ player }) {
      wardrobe.update();
      // Nothing may stand before a fish.
      if (wardrobe.news.length > 0 && !player.fishOn) ui.notify(describeNews(wardrobe.news.splice(0)));
    },
  };
}

function describeNews(news: readonly Earned[]): string {
  const names = news.map(({ kind, keepsake }) => `the ${keepsake.name}${NOUNS[kind]}`);
  const what = news.length > MOST_NAMED ? `${news.length} keepsakes` : listOf(names);
  return `You have earned ${what}. See Keepsakes, in the menu.`;
}
