import type { Pointing } from '../../input/pointing';
import { Coach } from '../../progress/coach';
import type { Lender } from '../../progress/lender';
import { DayOut } from '../../progress/outings/dayOut';
import { NOTHING_EARNED, Referee } from '../../progress/referee';
import { Album } from '../../save/album';
import { loadLessons, saveLessons } from '../../save/lessons';
import type { Angler } from '../../sim/angler/angler';
import { CatchCard } from '../../ui/guidance/cards/catchCard';
import type { Controls } from '../../ui/guidance/controls';
import { controlsOf } from '../../ui/guidance/devices';
import { Guide } from '../../ui/guidance/guide';
import { createHelpPage } from '../../ui/guidance/helpPage';
import { AimRing } from '../../ui/guidance/pointing/aimRing';
import type { Book } from '../../ui/journal/book';
import { importJournal } from '../../ui/journal/journalFiles';
import { createJournalPage } from '../../ui/journal/journalPage';
import type { Ui } from '../../ui/kit/ui';
import { createOutingPage } from '../../ui/menu/outingPage';
import { createTackleBoxPage } from '../../ui/tackleBox/tackleBoxPage';
import type { Frame } from '../../view/view';
import type { WorldView } from '../../view/worldView';
import type { App, AppPart } from '../app';
import { isFree } from '../company';
import type { FileReaders } from './droppedFiles';
import { keepJournal } from './keepJournal';
import { createLesson } from './lesson';
import { Photographer } from './photographs';

/** What the player reads and keeps: the journal, the tackle box, the help page, and the cards that show in play. */
export async function createGuidance(
  app: App,
  ui: Ui,
  view: WorldView,
  readers: FileReaders,
  settings: Lender,
): Promise<AppPart> {
  const keeper = await keepJournal(app.journal, (notice) => ui.notify(notice));
  readers.journal = async (file) => ui.notify(await importJournal(keeper, file));

  const controls = (): Controls => controlsOf(app.pointing.device, app.pointing.keyNames);
  ui.menu.addPage(createTackleBoxPage(ui.editor, app.game.player, app.game.world));
  const album = new Album((notice) => ui.notify(notice));
  const { params } = app.game.player;
  const book: Book = {
    journal: app.journal,
    album,
    units: () => params['player.units'],
    place: () => app.game.world.place,
  };
  const journalPage = createJournalPage(ui, keeper, book, app.frame);
  ui.menu.addPage(journalPage);
  const dayOut = new DayOut(params, settings, (entries) => void keeper.add(entries));
  ui.menu.addPage(createOutingPage(ui, dayOut, book, () => app.company.code !== null));
  const followLesson = createLesson(app, ui, settings);
  ui.menu.addPage(createHelpPage(controls));
  const guide = new Guide(
    app.stage,
    app.game.player,
    app.frame,
    ui,
    new Coach(loadLessons(), saveLessons),
    app.journal,
    (stand) => isFree(app.game, app.company.standing, stand),
  );
  const photographer = new Photographer(app, view, ui, album, guide.catchCard, journalPage);
  const ring = new AimRing(app.stage, app.frame);
  const referee = new Referee(app.journal, app.water?.meetings);
  let wasPaused = false;

  return {
    update({ player, world }, frame) {
      if (dayOut.followPlayer()) ui.notify('You have left the outing. It can be taken up again all day.');
      const award = referee.watch(player, world, frame.dt, dayOut.isOn ? dayOut.outing : null);
      if (award) void keeper.add(award.entries);
      else if (frame.paused && !wasPaused && keeper.failure) void keeper.save();
      wasPaused = frame.paused;
      guide.update(player, world, frame, controls(), award, followLesson(controls()));
      ring.update(isAiming(player, frame, app.pointing) ? app.device.aim : undefined);
      photographer.update(award?.caught ?? null);
    },
  };
}

/** A press would cast, or a cast is on its way. */
function isAiming(
  { phase, tackle, fishOn }: Angler,
  { playing, paused, fade }: Frame,
  { captured }: Pointing,
): boolean {
  const mayCast = phase === 'ready' || (tackle.rig.outfit === 'fly' && !fishOn);
  return playing && !paused && fade === 0 && (phase === 'flying' || (mayCast && !captured));
}

/** A fixed view has no journal, so its fish is the first of its kind. */
export function showFixedCatch({ game: { player }, frame }: App, ui: Ui): AppPart {
  if (player.holding !== 'fish') return { update() {} };
  const card = new CatchCard(ui, frame);
  card.describe(player, { ...NOTHING_EARNED, rank: 'first' });
  card.wordFor(controlsOf('mouse'));
  return { update: () => card.update(player, true) };
}
