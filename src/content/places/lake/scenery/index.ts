import { addClutter } from '../../../scenery/built/clutter';
import { addFallenTrees } from '../../../scenery/built/fallenTrees';
import { addFurniture } from '../../../scenery/built/furniture';
import { addJetties } from '../../../scenery/built/jetty';
import { addLedges } from '../../../scenery/built/ledge';
import { addGroundCover } from '../../../scenery/groundCover';
import type { Scenery } from '../../../scenery/layers';
import { addLilies, addLilyPatch } from '../../../scenery/plants/lilies';
import { addReedBed, addReeds } from '../../../scenery/plants/reeds';
import { addTrees } from '../../../scenery/plants/trees';
import { addUndergrowth } from '../../../scenery/plants/undergrowth';
import { addRocks } from '../../../scenery/rocks';
import { bakeShadows } from '../../../scenery/shadows';
import { createSite } from '../../../scenery/site';
import { addSkyLine } from '../../../scenery/skyLine';
import { addTerrain } from '../../../scenery/terrain';
import type { Cover } from '../../cover';
import type { Place } from '../../place';
import { FALLEN_TREES, JETTIES } from '../obstacles';
import { DOCK, POINT } from '../spots';
import { addBoat } from './boat';
import { addCabins } from './cabins';
import { plantForest } from './forest';
import { LAND_USE } from './landUse';
import { SKY_LINE } from './mountains';
import { addTent } from './tent';

/** They frame the view from the dock, between the stands' casts. They are too thin to shelter a fish or hold a line. */
const STRAYS: readonly Cover[] = [
  { kind: 'lilies', x: -3.2, z: -4.2, radius: 1.3 },
  { kind: 'lilies', x: 3.2, z: -3.3, radius: 1.2 },
  { kind: 'reeds', x: -6.7, z: -3.1, radius: 1.2 },
];

export function createScenery(lake: Place): Scenery {
  const forest = plantForest();
  const finish = bakeShadows(lake, forest);
  return (stand) => {
    const site = createSite(lake, LAND_USE, stand);
    addJetties(site, JETTIES);
    addFurniture(site);
    for (const spot of lake.spots) addClutter(site, spot);
    addFallenTrees(site, FALLEN_TREES);
    addCabins(site);
    // These are too small to see from another spot.
    if (DOCK.stands.includes(stand)) addBoat(site);
    if (POINT.stands.includes(stand)) {
      addLedges(site);
      addTent(site);
    }
    addRocks(site);
    addTerrain(site);
    addSkyLine(site.ground, SKY_LINE);
    addUndergrowth(site);
    addGroundCover(site);
    addTrees(site, forest);
    addReeds(site);
    addLilies(site);
    if (DOCK.stands.includes(stand))
      for (const stray of STRAYS) (stray.kind === 'lilies' ? addLilyPatch : addReedBed)(site, stray);
    return finish(site);
  };
}
