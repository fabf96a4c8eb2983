import { blend } from '../../../../math/mesh/colour';
import { addFallenTrees } from '../../../scenery/built/fallenTrees';
import { addFurniture } from '../../../scenery/built/furniture';
import { addLedges } from '../../../scenery/built/ledge';
import type { Scenery } from '../../../scenery/layers';
import { bakeShadows } from '../../../scenery/shadows';
import { createSite, rangeOf } from '../../../scenery/site';
import { addSkyLine } from '../../../scenery/skyLine';
import { addTerrain } from '../../../scenery/terrain';
import type { Place } from '../../place';
import { valleyHeight } from '../bed';
import { FALLEN_TREES } from '../obstacles';
import { MEADOW } from '../spots';
import { addBankPlants } from './banks';
import { addBridges } from './bridges';
import { addCliffs, splitCliffs } from './cliffs';
import { groundColour, LAND_USE } from './landUse';
import { SKY_LINE } from './mountains';
import { GRANITE, GRAVEL, PALE_SANDSTONE, SANDSTONE } from './palette';
import { addStones } from './stones';
import { addWoods, plantWoods } from './woods';

/** Metres. */
const TIMBER_RANGE = 60;

export function createScenery(river: Place): Scenery {
  const buttresses = splitCliffs();
  const woods = plantWoods(buttresses);
  const finish = bakeShadows(river, woods);
  // The terrain's faces are too coarse for a cliff, so it is laid under the mesas.
  const valley: Place = {
    ...river,
    groundHeight(x, z) {
      const inland = river.distanceInland(x, z);
      return inland < 0 ? river.groundHeight(x, z) : valleyHeight(x, z, inland);
    },
  };
  return (stand) => {
    const site = createSite(valley, LAND_USE, stand);
    addLedges(
      site,
      MEADOW.stands.includes(stand) ? [GRAVEL, GRANITE] : [PALE_SANDSTONE, blend(SANDSTONE, GRANITE, 0.3)],
    );
    addFurniture(site);
    addFallenTrees(
      site,
      FALLEN_TREES.filter(({ trunk }) => rangeOf(site, trunk.a) < TIMBER_RANGE),
    );
    addBridges(site);
    addStones(site);
    addCliffs(site, buttresses);
    addTerrain(site, groundColour);
    addSkyLine(site.ground, SKY_LINE);
    addBankPlants(site);
    addWoods(site, woods);
    return finish(site);
  };
}
