// The way by which a coin reaches a pocket. A stroke that pots it by another way was only lucky.
import {
  CENTRE,
  STRIKER_TO_COIN,
  type Edge,
  type Pocket,
  pocketAt,
  type Point,
  type Strike,
} from "../board.ts";
import { cross, dot, towards } from "../computer/maths.ts";
import { StrokeSimulator } from "../physics/simulate.ts";

/** What a moving piece meets: a frame, a coin that it glances off, or one that it sets moving. */
export type Contact = `frame ${Edge}` | `off ${number}` | `drives ${number}`;

export interface Route {
  /** An index of the pieces. */
  readonly coin: number;
  readonly pocket: Pocket;
  /** From the striker to the pocket, but for the coin's grazes on the frames beside that pocket. */
  readonly contacts: readonly Contact[];
}

export function directRoute(coin: number, pocket: Pocket): Route {
  return { coin, pocket, contacts: [`drives ${coin}`] };
}

export const isSameRoute = (one: Route, other: Route): boolean =>
  one.coin === other.coin &&
  one.pocket === other.pocket &&
  one.contacts.join() === other.contacts.join();

function pieceIn(contact: Contact): number | undefined {
  return contact.startsWith("frame") ? undefined : Number(contact.split(" ")[1]);
}

/** The pieces that take part in a route. */
export function piecesOn({ contacts }: Route): number[] {
  return contacts.flatMap((contact) => pieceIn(contact) ?? []);
}

function frameAt({ x, y }: Point): Edge {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 1 : 3;
  return y > 0 ? 2 : 0;
}

/** Plays a stroke, and keeps for each piece the contacts that have led to its motion. */
class RouteTracker {
  readonly stroke: StrokeSimulator;
  /** One for each coin, and then the striker's. A piece that hasn't moved has none. */
  readonly contacts: (readonly Contact[] | undefined)[];

  constructor(pieces: readonly Point[], strike: Strike) {
    this.stroke = new StrokeSimulator(pieces, strike);
    this.contacts = [...pieces.map(() => undefined), []];
  }

  step(): boolean {
    if (!this.stroke.step()) return false;
    const { discs, subject, struck, ending } = this.stroke;
    const one = discs.indexOf(subject);
    const ones = this.contacts[one] ?? [];
    if (ending === "frame") this.contacts[one] = [...ones, `frame ${frameAt(subject)}`];
    if (!struck) return true;
    const other = discs.indexOf(struck);
    const others = this.contacts[other];
    this.contacts[one] = [...ones, `off ${other}`];
    this.contacts[other] = others ? [...others, `off ${one}`] : [...ones, `drives ${other}`];
    return true;
  }

  /** A piece's contacts, if it is bound for this route's pocket. */
  contactsFor(piece: number, { coin, pocket }: Omit<Route, "contacts">): readonly Contact[] {
    const all = this.contacts[piece] ?? [];
    if (piece !== coin) return all;
    const struckAt = all.indexOf(`drives ${coin}`);
    const grazes = [`frame ${pocket}`, `frame ${(pocket + 3) % 4}`];
    return all.filter((contact, at) => at < struckAt || !grazes.includes(contact));
  }

  isOn(piece: number, route: Route): boolean {
    if (!this.contacts[piece]) return false;
    return this.contactsFor(piece, route).every((contact, at) => contact === route.contacts[at]);
  }
}

/** The route of each coin that a stroke pots. */
export function routesOf(pieces: readonly Point[], strike: Strike): Route[] {
  const tracker = new RouteTracker(pieces, strike);
  while (tracker.step());
  return tracker.stroke.discs.slice(0, -1).flatMap((disc, coin) => {
    if (!disc.pocketed) return [];
    const pocket = pocketAt(disc);
    return [{ coin, pocket, contacts: tracker.contactsFor(coin, { coin, pocket }) }];
  });
}

/** Whether a strike is pointed at a route's first coin. Asking is far cheaper than playing it. */
function maySetOut(pieces: readonly Point[], strike: Strike, { contacts }: Route): boolean {
  const first = pieces[pieceIn(contacts[0] ?? "frame 0") ?? -1];
  if (!first) return true;
  const heading = towards(CENTRE, { x: strike.vx, y: strike.vy });
  const gap = { x: first.x - strike.x, y: first.y - strike.y };
  return dot(heading, gap) > 0 && Math.abs(cross(heading, gap)) < STRIKER_TO_COIN;
}

/** Whether a stroke pots a coin by this route, and keeps the striker out. Most fail at once. */
export function followsRoute(pieces: readonly Point[], strike: Strike, route: Route): boolean {
  if (!maySetOut(pieces, strike, route)) return false;
  const tracker = new RouteTracker(pieces, strike);
  const { discs, striker } = tracker.stroke;
  const carriers = [pieces.length, ...piecesOn(route)];
  while (tracker.step()) {
    if (!carriers.some((piece) => tracker.isOn(piece, route))) return false;
  }
  const coin = discs[route.coin];
  if (striker.pocketed || !coin?.pocketed || pocketAt(coin) !== route.pocket) return false;
  return tracker.contactsFor(route.coin, route).join() === route.contacts.join();
}

export interface FirstHit {
  /** The frames that the striker met, and then the coin. */
  readonly way: string;
  readonly coin: number;
  /** How many frames came first. */
  readonly frames: number;
  /** The sine of the cut: 0 is a full hit, and it is positive if the coin goes off to the left. */
  readonly cut: number;
}

export function firstHitOf(pieces: readonly Point[], strike: Strike): FirstHit | undefined {
  const tracker = new RouteTracker(pieces, strike);
  const { stroke } = tracker;
  const { striker } = stroke;
  for (;;) {
    const { headingX, headingY } = striker;
    if (!tracker.step()) return undefined;
    const { struck } = stroke;
    if (!struck) continue;
    const aside = headingX * (struck.y - striker.y) - headingY * (struck.x - striker.x);
    const coin = stroke.discs.indexOf(struck);
    const contacts = tracker.contacts[coin] ?? [];
    const cut = aside / (striker.radius + struck.radius);
    return { way: contacts.join(), coin, frames: contacts.length - 1, cut };
  }
}
