import { numberOfStand, standNumbered, standsFromLeft, type Stand } from '../../content/places/spot';
import type { Game } from '../../sim/game';
import type { Ui } from '../../ui/kit/ui';
import { createStandsPage } from '../../ui/menu/standsPage';
import type { App, AppPart } from '../app';
import { isFree, type Company } from '../company';

/** Moving between stands without a pin: by the menu's plan, or by a key or a button that steps along the shore. */
export function createMoving({ game, pointing, company: { standing } }: App, ui: Ui): AppPart {
  ui.menu.addPage(createStandsPage(ui, game.world, (stand) => isOpenToPlayer(game, standing, stand)));
  return {
    update() {
      const { command, paused, panelOpen } = pointing;
      if ((command === 'moveLeft' || command === 'moveRight') && !paused && !panelOpen)
        stepAlongShore(game, ui, command === 'moveLeft' ? 'left' : 'right', standing);
    },
  };
}

/** It goes on from the stand that has been asked for, so that two quick presses make one move of two steps. */
export function stepAlongShore(
  game: Game,
  ui: Pick<Ui, 'editor' | 'notify'>,
  way: 'left' | 'right',
  others: Company['standing'] = [],
): void {
  const { spot } = game.world;
  const { phase, params, tackle } = game.player;
  if (phase === 'fishing') ui.notify('Bring the rig in before you move.');
  if (phase !== 'ready' || tackle.reel.fingerOn) return;
  const row = way === 'right' ? standsFromLeft(spot) : standsFromLeft(spot).toReversed();
  const beyond = row.slice(row.indexOf(standNumbered(spot, params['player.stand'])) + 1);
  const next = beyond.find((stand) => isOpenToPlayer(game, others, stand));
  if (next) ui.editor.change({ 'player.stand': numberOfStand(spot, next) });
  else ui.notify(`There is no free stand further to the ${way}.`);
}

function isOpenToPlayer(game: Game, others: Company['standing'], stand: Stand): boolean {
  return stand === game.player.stand || isFree(game, others, stand);
}
