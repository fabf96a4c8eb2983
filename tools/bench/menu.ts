/** The menu, worked by the right hand's ray. Reading panels slows their drawing, so a game that is not timed finds the way. */
import { HAND, Panels } from '../../e2e/panels';
import type { Words } from '../../e2e/panels/reader';
import type { GamePage } from '../../e2e/support/gamePage';
import { SPOTS } from '../../src/content/places';
import { DOCK } from '../../src/content/places/lake/spots';
import { subtract, vec3, type Vec3 } from '../../src/math/vec3';
import type { Lab } from './lab';

/** Places in the room, which are the same at every spot. */
export interface MenuPlaces {
  workshop: Vec3;
  /** Two on one slider of the workshop. */
  slider: Vec3[];
  map: Vec3;
  /** By their ids. */
  spots: Record<string, Vec3>;
}

/** An address that sets tackle puts a banner over every page, so the `query` must be that of the game that is timed. */
export async function scoutMenu(lab: Lab, query?: string): Promise<MenuPlaces> {
  const game = await lab.newHeadsetPage();
  const panels = await Panels.attach(game);
  const inRoom = async (words: Words): Promise<Vec3> =>
    subtract(vec3(), (await panels.locate(words)).world, DOCK.floor);
  const find = async (text: string): Promise<Vec3> => inRoom(await panels.find(text));
  await game.open(query);
  await game.enterVr();
  await openMenu(game);
  const [workshop, map] = [await find('Workshop'), await find('Map')];
  await press(game, map);
  const spots: MenuPlaces['spots'] = {};
  for (const { id, label } of SPOTS) spots[id] = await find(label);
  await press(game, spots[DOCK.id]);
  await openMenu(game);
  await press(game, workshop);
  const slider = await Promise.all((await panels.alongSlider('Butt stiffness', [0.3, 0.9])).map(inRoom));
  await game.page.close();
  return { workshop, slider, map, spots };
}

export async function openMenu({ headset }: GamePage): Promise<void> {
  await headset.rest();
  await headset.click('right', 'upper');
}

export async function press(game: GamePage, place: Vec3): Promise<void> {
  await game.headset.point('right', HAND, place);
  await game.step(2);
  await game.headset.click('right', 'trigger');
}
