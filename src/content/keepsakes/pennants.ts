import type { Pennant } from './keepsake';

export const DESIGN_SIZE = { width: 144, height: 64 } as const;

export const CREAM = '#FFF5E3';
const GOLD = '#FFC84A';
export const RED = '#F0472F';
const NAVY = '#22305F';
/** Down the pole's edge. */
export const TAPE = 'M0 0h6v64H0z';

// prettier-ignore
export const PENNANTS: readonly Pennant[] = [
  { id: 'local', name: 'The spot’s own' },
  { id: 'ripples', name: 'Ripples', needs: [1, 'challenges'], design: {
    field: '#2FA89A', charges: [[CREAM, TAPE + [14, 29, 44].map((y) => `M0 ${y}${'q9-8 18 0t18 0'.repeat(4)}v6${'q-9 8-18 0t-18 0'.repeat(4)}z`).join('')]],
  } },
  { id: 'sunrise', name: 'Sunrise', needs: [2, 'outings'], design: {
    field: '#F0742F', charges: [[GOLD, 'M6 32L150 22v20zM6 32L120-20H70zM6 32l114 52H70zM6 32L40-10H22zM6 32l34 42H22z'], [CREAM, disc(6, 32, 17)]],
  } },
  { id: 'chevrons', name: 'Chevrons', needs: [15, 'medals'], design: {
    field: NAVY, charges: [[CREAM, `${TAPE}M6 0h10l26 32-26 32H6l26-32z`], [RED, 'M28 0h10l26 32-26 32H28l26-32z'], [GOLD, 'M50 0h10l26 32-26 32H50l26-32z']],
  } },
  { id: 'moon', name: 'Night watch', needs: [30, 'medals'], design: {
    field: '#3A2F7A', charges: [[CREAM, TAPE + disc(30, 32, 16)], ['#3A2F7A', disc(38, 29, 13.5)], [GOLD, star(56, 26, 6) + star(74, 37, 4.5) + star(92, 29, 3.5) + star(110, 33, 2.5)]],
  } },
  { id: 'bones', name: 'Jolly angler', needs: [2, 'giants'], design: {
    field: '#25284A', charges: [
      [CREAM, `${TAPE}M13 32q9-15 22-14v28q-13 1-22-14zM35 30.5h46v3H35zM80 32l13-9-3 9 3 9z${[42, 52, 62, 71].map((x, i) => `M${x} 32l4-${13 - 2 * i}h3l-3 ${13 - 2 * i} 3 ${13 - 2 * i}h-3z`).join('')}`],
      ['#25284A', disc(26, 28, 3)],
    ],
  } },
  { id: 'harlequin', name: 'Harlequin', needs: [10, 'outings'], design: {
    field: '#D8407A', charges: [[GOLD, [0, 32, 64].map((y) => `M6 ${y}${'l12-16 12 16'.repeat(6)}${'l-12 16-12-16'.repeat(6)}z`).join('')], [CREAM, TAPE]],
  } },
  { id: 'champion', name: 'Gold cup', needs: [14, 'trophies'], design: {
    field: '#1C5A48', charges: [
      [GOLD, `${TAPE}M0 0l144 26v4L0 6zM0 64l144-26v-4L0 58zM24 18h20q0 15-8 18v6h5v4H27v-4h5v-6q-8-3-8-18z${star(64, 32, 7)}${star(84, 32, 5)}`],
      [GOLD, 'M25 21h-8q0 10 10 11l-1-3q-5-1-6-5h5zM43 21h8q0 10-10 11l1-3q5-1 6-5h-5z'],
    ],
  } },
];

export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;
}

function star(x: number, y: number, radius: number): string {
  const corners = Array.from({ length: 10 }, (_, corner) => {
    const reach = corner % 2 === 0 ? radius : 0.42 * radius;
    return `${x + reach * Math.sin((corner * Math.PI) / 5)} ${y - reach * Math.cos((corner * Math.PI) / 5)}`;
  });
  return `M${corners.join('L')}z`;
}
