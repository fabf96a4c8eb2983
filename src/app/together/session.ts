/** Joins a visit to a room to the running game: its views, its sound, its panels and the page's address. */
import type { Control } from '@babylonjs/gui/2D/controls/control';
import { otherAnglers } from '../../audio/otherAnglers';
import { standNumbered } from '../../content/places/spot';
import { readCode } from '../../net/codes';
import type { RoomLender } from '../../net/inStep';
import { invite, type Invitation } from '../../net/invitation';
import { tidyName } from '../../net/names';
import { Visit, type Happening } from '../../net/visit';
import { saveName } from '../../save/playerName';
import type { Game } from '../../sim/game';
import type { Ui } from '../../ui/kit/ui';
import { NameTags } from '../../ui/together/nameTags';
import { RoomCard } from '../../ui/together/roomCard';
import type { Together } from '../../ui/together/together';
import { createTogetherPage } from '../../ui/together/togetherPage';
import { MIC_TROUBLES, wordEnding, wordHappening } from '../../ui/together/words';
import type { Frame } from '../../view/view';
import type { App, AppPart } from '../app';
import { reloadNewest } from '../offline';
import { keyOfTab, playerName } from './identity';
import { Talk } from './talk';

const NO_FRIENDS: Visit['friends'] = [];

export class Session implements AppPart, Together {
  readonly page: Control;
  readonly mic: Talk;
  visit: Visit | null = null;
  invitation: Invitation | null = null;
  trouble: Together['trouble'] = null;
  name = playerName();
  private readonly key = keyOfTab();
  private readonly card: RoomCard;
  private readonly tags: NameTags;
  private ticking = 0;

  constructor(
    private readonly app: App,
    private readonly ui: Ui,
    private readonly lender: RoomLender,
  ) {
    const { company, pointing, stage } = app;
    this.mic = new Talk(
      (frame) => this.visit?.membership.sendVoice(frame),
      (trouble) => ui.notify(MIC_TROUBLES[trouble]),
    );
    this.page = createTogetherPage(ui, this, pointing);
    this.card = new RoomCard(ui, this, pointing);
    this.tags = new NameTags(stage, (friend) => this.mic.isSpeaking(friend));
    company.sounds.push(otherAnglers(() => company.poses));
  }

  /** `room` is `new`, or a code as it was typed. */
  enter(room: string): void {
    const code = readCode(room);
    const isNew = room.trim().toLowerCase() === 'new';
    if (!code && !isNew) return this.fail('badCode', this.app.company.code === null ? 'joining' : 'in');
    if (code && code === this.visit?.membership.code) return;
    this.leave();
    this.trouble = null;
    const { game } = this.app;
    const visit = new Visit(roomServer(), isNew ? null : code, {
      player: game.player,
      lender: this.lender,
      key: this.key,
      name: () => this.name,
      tell: (happening) => this.take(happening),
      hear: (friend, frame) => this.mic.hear(friend, frame, game.player, game.world),
    });
    this.visit = visit;
    this.ticking = window.setInterval(() => visit.membership.tick(), 1000);
  }

  leave(): void {
    this.visit?.leave();
  }

  rename(typed: string): void {
    this.name = tidyName(typed) || this.name;
    saveName(this.name);
    this.visit?.membership.order({ kind: 'name', name: this.name });
  }

  reload(): void {
    void reloadNewest();
  }

  update({ world, player }: Game, frame: Frame): void {
    const { visit, mic } = this;
    const { pointing, device } = this.app;
    visit?.update(world, frame.elapsed, frame.inVr);
    if (pointing.command === 'wave') visit?.say('wave');
    const friends = visit?.friends ?? NO_FRIENDS;
    mic.update(pointing.talking && !device.playerAway, friends, player, world, frame.elapsed);
    this.showFriends(friends);
    this.tags.update(friends, frame);
    this.card.update(frame.elapsed);
  }

  private showFriends(friends: Visit['friends']): void {
    const { company, game } = this.app;
    const { poses, names, standing } = company;
    company.colouring = this.visit?.me?.seat ?? 0;
    let seen = 0;
    for (let i = 0; i < friends.length; i++) {
      const { member, pose, isSeen } = friends[i];
      const stand = standNumbered(game.world.spot, member.stand);
      (standing[i] ??= { stand }).stand = stand;
      if (!isSeen) continue;
      poses[seen] = pose;
      names[seen++] = member.name;
    }
    poses.length = names.length = seen;
    standing.length = friends.length;
  }

  private take(happening: Happening): void {
    if (happening.kind === 'standing') {
      const { standing, before, ending } = happening;
      if (standing === 'in' && before === 'joining') this.arrive(this.visit!);
      if (standing === 'out') this.depart(ending === 'version');
      if (ending) return this.fail(ending, before);
    }
    const said = wordHappening(happening, this.app.game.player.params['player.units']);
    if (said?.isNotice) this.ui.notify(said.words);
    else if (said) this.card.remark(said.words);
  }

  private arrive({ membership: { code, reachAt } }: Visit): void {
    this.app.company.code = code;
    this.invitation = invite(new URL(location.href), code!, reachAt);
    nameInAddress(code);
    if (this.ui.menu.page !== 'together') this.card.welcome(code!);
  }

  /** A reload for a newer version is to lead back to the same room. */
  private depart(keepsAddress: boolean): void {
    const code = this.visit!.membership.code;
    clearInterval(this.ticking);
    this.mic.setMode('off');
    this.app.company.code = this.visit = this.invitation = null;
    nameInAddress(keepsAddress ? (code ?? 'new') : null);
  }

  private fail(why: NonNullable<Together['trouble']>['why'], before: Parameters<typeof wordEnding>[1]): void {
    this.trouble = { why, words: wordEnding(why, before) };
    // The page has the button that reloads. It is never opened over a fish.
    if (why === 'version' && !this.app.game.player.fishOn) this.ui.menu.open('together');
    if (this.ui.menu.page === 'together') this.ui.announce(this.trouble.words);
    else this.ui.notify(this.trouble.words);
  }
}

/** The one that the build names, or else the one that serves the game. */
function roomServer(): URL {
  const named: string | undefined = import.meta.env.VITE_ROOM_SERVER;
  return new URL(named ? named.replace(/\/?$/, '/') : '.', location.href);
}

/** So that a reload comes back, and the address itself can be shared. */
function nameInAddress(room: string | null): void {
  const address = new URL(location.href);
  if (room) address.searchParams.set('room', room);
  else address.searchParams.delete('room');
  history.replaceState(null, '', address);
}
