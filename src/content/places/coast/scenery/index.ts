import { addFurniture } from '../../../scenery/built/furniture';
import { addCairn, addLedges } from '../../../scenery/built/ledge';
import type { Scenery } from '../../../scenery/layers';
import { bakeShadows } from '../../../scenery/shadows';
import { createSite } from '../../../scenery/site';
import { addSkyLine } from '../../../scenery/skyLine';
import { addTerrain } from '../../../scenery/terrain';
import type { Place } from '../../place';
import { naturalHeight } from '../bed';
import { BEACH, HEADLAND } from '../spots';
import { addBuildings } from './buildings';
import { addGranite } from './granite';
import { SKY_LINE } from './horizon';
import { groundColour, LAND_USE } from './landUse';
import { addWall } from './masonry';
import { GRANITE, PALE_GRANITE } from './palette';
import { addPlants } from './plants';
import { addQuayside } from './quayside';
import { addStrand, underlayAt } from './strand';

export function createScenery(coast: Place): Scenery {
  // The wall is built of its own stones, so the terrain is laid under it.
  const unwalled: Place = { ...coast, groundHeight: naturalHeight };
  const finish = bakeShadows(unwalled, []);
  return (stand) => {
    const site = createSite(unwalled, LAND_USE, stand);
    if (HEADLAND.stands.includes(stand)) addLedges(site, [GRANITE, PALE_GRANITE]);
    if (BEACH.stands.includes(stand)) addCairn(site);
    addFurniture(site);
    addWall(site);
    addQuayside(site);
    addStrand(site);
    addBuildings(site);
    addGranite(site);
    addPlants(site);
    const groundHeight = (x: number, z: number): number => naturalHeight(x, z) - underlayAt({ x, z }, stand.floor);
    addTerrain({ ...site, place: { ...coast, groundHeight } }, groundColour);
    addSkyLine(site.ground, SKY_LINE);
    return finish(site);
  };
}
