import type { SettingsKeeper } from '../../save/settingsKeeper';
import type { Ui } from '../../ui/kit/ui';
import { column } from '../../ui/kit/widgets/layout';
import { text } from '../../ui/kit/widgets/text';
import type { WorldView } from '../../view/worldView';
import type { App, AppPart } from '../app';
import { offerRetry } from '../retryDialog';
import type { Session } from '../together/session';

/** The page for fishing together. All that is behind it is fetched when it is first opened, or a room is asked for. */
export function createTogether(app: App, ui: Ui, view: WorldView, settings: SettingsKeeper): AppPart {
  const { company } = app;
  const waiting = text('One moment…', { align: 'centre' });
  const content = column([waiting]);
  let session: Session | null = null;
  let isFetching = false;

  const fetchSession = async (): Promise<void> => {
    isFetching = true;
    const fetched = await Promise.all([import('../together/session'), view.expectOthers()]).catch(() => null);
    if (fetched) {
      session = new fetched[0].Session(app, ui, settings);
      content.removeControl(waiting).addControl(session.page);
    } else if (!(await offerRetry(app, 'Fishing together'))) {
      company.wanted = null;
      ui.menu.close();
    }
    isFetching = false;
  };

  ui.menu.addPage({ id: 'together', title: 'Fish together', blurb: 'Invite friends, or join them', content });
  return {
    update(game, frame) {
      const { wanted } = company;
      if (wanted?.showsPage) {
        wanted.showsPage = false;
        ui.menu.open('together');
      }
      if (!session && !isFetching && (wanted || ui.menu.page === 'together')) void fetchSession();
      if (session && wanted) {
        company.wanted = null;
        session.enter(wanted.room);
      }
      session?.update(game, frame);
    },
  };
}
