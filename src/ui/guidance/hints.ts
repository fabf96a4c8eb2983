import type { Params } from '../../params/table';
import type { Hint } from './coach';
import type { Controls } from './controls';

export interface Message {
  title: string;
  body: string;
}

export function wordHint(hint: Hint, { how }: Controls): Message {
  const message = (title: string, body: string): Message => ({ title, body });
  switch (hint) {
    case 'cast':
      return message('Cast', `${how.cast}. Fish lie close to the lilies.`);
    case 'aground':
      return message('That is dry land', `Wind in and cast again. ${how.wind}.`);
    case 'wait':
      return message('Watch the float', `Wind in any slack, then wait. ${how.wind}.`);
    case 'recast':
      return message('Nothing here', `Wind right in and try nearer the lilies. ${how.wind}.`);
    case 'nibble':
      return message('A nibble: not yet', `When the float goes right under, strike. ${how.strike}.`);
    case 'strike':
      return message('Strike!', `${how.strike}.`);
    case 'spinner':
      return message('Wind steadily', `A spinner only works while it moves. ${how.wind}.`);
    case 'popper':
      return message('Twitch, then pause', 'Flick the rod so that the popper spits. Wind in the slack, and wait.');
    case 'jig':
      return message('Hop it along the bed', 'Let the jig sink. Lift the rod, wind a little, and let it fall again.');
    case 'windIn':
      return message('Fish on: wind it in', `${how.wind}. Keep the line tight.`);
    case 'swingIn':
      return message('Lift it out', 'Wind it right up to the tip, and raise the rod.');
    case 'pump':
      return message('Lift, then wind down', `Raise the rod, and wind as you lower it. ${how.wind}.`);
    case 'run':
      return message('Let it run', 'Keep the rod up and the line tight. Wind again when it stops.');
    case 'net':
      return message('Net it', `${how.net}.`);
  }
}

const PAUSES = {
  screen: { title: 'Paused', body: 'Click the lake to go on.' },
  left: { title: 'Paused', body: 'Bring your left hand into view to go on.' },
  right: { title: 'Paused', body: 'Bring your right hand into view to go on.' },
};

export function wordPause({ inVr }: Controls, rodHand: Params['player.hand']): Message {
  return PAUSES[inVr ? rodHand : 'screen'];
}
