import { blend, colour } from '../../../../math/mesh/colour';
import { addBar, addBlock } from '../../../../math/mesh/solids';
import { smoothstep } from '../../../../math/scalar';
import { vec3 } from '../../../../math/vec3';
import { addFurniture } from '../../../scenery/built/furniture';
import { addLedges } from '../../../scenery/built/ledge';
import type { Scenery } from '../../../scenery/layers';
import { WEATHERED_WOOD } from '../../../scenery/palette';
import { addRocks } from '../../../scenery/rocks';
import { bakeShadows } from '../../../scenery/shadows';
import { createSite } from '../../../scenery/site';
import { addTerrain } from '../../../scenery/terrain';
import type { Place } from '../../place';
import { distanceFromRock, naturalHeight } from '../bed';
import { PILES } from '../obstacles';
import { WALLS } from '../wall';

const GRANITE = colour(0xd9a58f);
const SAND = colour(0xf3dfb2);
const nowhere = (): number => 0;
const stoniness = (x: number, z: number): number => smoothstep(6, 2, distanceFromRock(x, z));

export function createScenery(coast: Place): Scenery {
  const finish = bakeShadows(coast, []);
  const landUse = { woodedness: nowhere, stoniness, sheltered: nowhere, trodden: nowhere, lamplit: nowhere };
  return (stand) => {
    const site = createSite({ ...coast, groundHeight: naturalHeight }, landUse, stand);
    addLedges(site, [GRANITE, GRANITE]);
    addFurniture(site);
    addRocks(site);
    for (const { centre, rotation, halfSize } of WALLS)
      site.ground.inFrame({ position: centre, rotation }, () => addBlock(site.ground, vec3(), halfSize, GRANITE));
    for (const { a, b, radius } of PILES) addBar(site.ground, [a, b], radius, 7, WEATHERED_WOOD);
    addTerrain(site, (_, { x, z }) => blend(SAND, GRANITE, stoniness(x, z)));
    return finish(site);
  };
}
