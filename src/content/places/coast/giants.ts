import { ATLANTIC_COD } from '../../species/atlanticCod';
import { STRIPED_BASS } from '../../species/stripedBass';
import { SUMMER_FLOUNDER } from '../../species/summerFlounder';
import { TAUTOG } from '../../species/tautog';
import { defineGiant, type Giant } from '../giant';
import { nearSpot, type Spot } from '../spot';
import { BARNACLE, THE_ADMIRAL, THE_DOORMAT, THE_LAMPLIGHTER } from './giantLooks';
import { BEACH, HARBOUR, HEADLAND } from './spots';

function haunt(spot: Spot, right: number, ahead: number, words: string): Giant['haunt'] {
  const { x, z } = nearSpot(spot, right, 0, ahead);
  return { spot: spot.id, x, z, words };
}

export const GIANTS: readonly Giant[] = [
  defineGiant({
    id: 'barnacle',
    name: 'Barnacle',
    species: TAUTOG,
    length: 0.82,
    ...BARNACLE,
    haunt: haunt(HARBOUR, -10, 19, 'close under the arm of the wall, to the left'),
    hour: 'day',
    taste: 'crab',
  }),
  defineGiant({
    id: 'the-lamplighter',
    name: 'The Lamplighter',
    species: ATLANTIC_COD,
    length: 1.3,
    ...THE_LAMPLIGHTER,
    haunt: haunt(HEADLAND, 7, 23, 'in the deep, on the way to the lighthouse'),
    hour: 'night',
    taste: 'squid',
  }),
  defineGiant({
    id: 'the-admiral',
    name: 'The Admiral',
    species: STRIPED_BASS,
    length: 1.32,
    ...THE_ADMIRAL,
    haunt: haunt(BEACH, -7, 23, 'in the gully behind the surf, a little to the left'),
    hour: 'dawn',
    taste: 'spoon',
  }),
  defineGiant({
    id: 'the-doormat',
    name: 'The Doormat',
    species: SUMMER_FLOUNDER,
    length: 0.94,
    ...THE_DOORMAT,
    haunt: haunt(BEACH, 12, 21, 'on the floor of the gully, well to the right'),
    hour: 'day',
    taste: 'ragworm',
  }),
];
