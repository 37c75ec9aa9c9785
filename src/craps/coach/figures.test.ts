// @module-tag slow
// Holds every figure that the coach shows against the engine, played out over all 36 rolls.
// It reads them from the coach's own sentences, and fails on a sentence that it doesn't know.
import fc from "fast-check";
import { expect, test } from "vitest";
import { play, seededRandom } from "../../core/index.ts";
import { notesOn, outlookLines, reviewText } from "../../terminal/craps/coach.ts";
import { createStyle } from "../../terminal/style.ts";
import * as engine from "../index.ts";
import { randomRules, randomTurns, TestTable } from "../table.fixture.ts";

const { accountOf, betWords, CATALOGUE, craps, positionOf, TABLES } = engine;
const ALL_ROLLS = engine.FACES.flatMap((one) => engine.FACES.map((other) => [one, other]));
const PLAIN = { plain: true, style: createStyle(false) };

/** A table at which one player has just these bets. */
function tableWith(rules, point, bets) {
  const player = { seat: 0, rack: 0, granted: 0, bets, ready: false, undo: [], previous: [] };
  return { ...craps.start({ rules, practice: true }), point, shooter: 0, players: [player] };
}

const rolled = (state, dice) =>
  craps.apply(state, { seat: 0, move: { type: "roll" }, outcome: { dice } });

/** Rolls a lone, working bet every way until it is decided, and goes by the player's money. */
function playOut(rules, point, bet) {
  const start = tableWith(rules, point, [engine.isCallable(bet) ? { ...bet, called: "on" } : bet]);
  const risked = accountOf(start, 0).total;
  const keyOf = ({ point: now, players: [{ bets }] }) =>
    JSON.stringify([CATALOGUE[bet.kind].readsPoint && now, bets]);
  const nodes = new Map([[keyOf(start), { state: start, next: [], wins: 0, gain: 0 }]]);
  const paid = [];
  for (const node of nodes.values()) {
    for (const dice of ALL_ROLLS) {
      const { state, events } = rolled(node.state, dice);
      const result = events.find(({ type }) => ["won", "lost", "pushed"].includes(type));
      const gain = accountOf(state, 0).total - risked;
      if (result?.type === "won") paid.push({ dice, gain, commission: result.commission });
      node.wins += Number(result?.type === "won") / 36;
      node.gain += gain / 36;
      if (result) continue;
      const key = keyOf(state);
      if (!nodes.has(key)) nodes.set(key, { state, next: [], wins: 0, gain: 0 });
      node.next.push(nodes.get(key));
    }
  }
  const order = [...nodes.values()].toReversed();
  const solved = (name) => {
    const values = new Map(order.map((node) => [node, 0]));
    for (let sweep = 0; sweep < (order.length > 500 ? 2 : 150); sweep++) {
      for (const node of order) {
        const others = node.next.filter((each) => each !== node);
        const onward = others.reduce((sum, each) => sum + values.get(each) / 36, 0);
        values.set(node, (node[name] + onward) / (1 - (node.next.length - others.length) / 36));
      }
    }
    return values.get(order.at(-1));
  };
  const gain = solved("gain");
  return { chance: 100 * solved("wins"), gain, edge: (-100 * gain) / risked, paid };
}

/** The same for a bet as it was made: the line before its point, and a come bet before it moved. */
function playOutAsMade(rules, point, { kind, number }, amount) {
  const { family, travels } = CATALOGUE[kind];
  const bet = { ...engine.spotAt(kind, travels ? undefined : number), amount };
  return playOut(rules, family === "odds" ? point : null, bet);
}

/** Expects a figure such as "1.41%", "-$5", "14¢" or "under 1¢" to be a value, as it is rounded. */
function expectShown(text, value) {
  const figure = text === "under 1¢" ? 0 : Number(text.replace(/[$,%¢]/g, ""));
  const decimals = text.includes("¢") ? 2 : (/\.(\d+)/.exec(text)?.[1].length ?? 9);
  const off = Math.abs((text.includes("¢") ? figure / 100 : figure) - value);
  expect(off, `${text} for ${value}`).toBeLessThanOrEqual(0.501 * 10 ** -decimals);
}

/** Expects the ratios in some text to give just the wins that the engine pays. */
function expectPays(text, amount, { paid }) {
  const ratios = [...text.matchAll(/(\d+):(\d+)(?: on ([\d, or]+))?/g)];
  const gross = ({ gain, commission }) => gain + commission;
  const winOf = ([, won, staked]) => Math.floor((amount * won) / staked);
  expect(new Set(ratios.map(winOf))).toEqual(new Set(paid.map(gross)));
  for (const ratio of ratios) {
    for (const total of ratio[3]?.match(/\d+/g) ?? []) {
      const win = paid.find(({ dice }) => dice[0] + dice[1] === Number(total));
      expect(gross(win)).toBe(winOf(ratio));
    }
  }
}

/** Gives each sentence to the check whose pattern it fits. In a pattern, # is a figure. */
function checkSentences(text, checks) {
  for (const sentence of text.split(/(?<=\.) /)) {
    const [match, check] =
      Object.entries(checks)
        .map(([form, each]) => [
          new RegExp(`^${form.replaceAll("#", "(.+?)")}\\.$`).exec(sentence),
          each,
        ])
        .find(([found]) => found) ?? [];
    expect(match, sentence).toBeDefined();
    check(...match.slice(1));
  }
}

const dollarsIn = (text) => Number(text.replace(/[$,]/g, ""));
const signOf = (verb) => (/gain|good|wins/.test(verb) ? 1 : -1);

/** The checks of all that the coach can say of `amount` on a spot. */
function checksFor({ rules, puck }, spot, amount) {
  const point = puck.point ?? 6;
  const made = playOutAsMade(rules, point, spot, amount);
  const expectCost = (verb, cost) => expectShown(cost, signOf(verb) * made.gain);
  const expectEdgeAt = (stake, edge) =>
    expectShown(edge, playOutAsMade(rules, point, spot, dollarsIn(stake)).edge);
  const expectCommission = (text) => expectShown(text, made.paid[0].commission);
  const checks = {
    "These figures are for a point of #": (text) => expectShown(text, point),
    "A fair bet: on average it costs nothing": () => expect(made.gain).toBeCloseTo(0, 6),
    "The house has no edge on it": () => expect(made.gain).toBeCloseTo(0, 6),
    "On average (?:your )?# here (costs|gains) #": (stake, verb, cost) => {
      expectShown(stake, amount);
      expectCost(verb, cost);
    },
    "The house edge is #: on average it (costs|gains) # on each # bet": (
      edge,
      verb,
      cost,
      stake,
    ) => {
      expectShown(edge, made.edge);
      expectShown(stake, amount);
      expectCost(verb, cost);
    },
    "A bet on .+ wins # of the time, and pays #(?:, less # commission)?": (chance, pays, less) => {
      expectShown(chance, made.chance);
      expectPays(pays, amount, made);
      expectCommission(less ?? "$0");
    },
    "When you made it, it had a chance of # and (cost|gained) #: that is its edge": (
      chance,
      ...cost
    ) => {
      expectShown(chance, made.chance);
      expectCost(...cost);
    },
    "On a come-out you would have to call it on": () => expect(puck.point).toBeNull(),
    "That counts # commission": expectCommission,
    "Raised to #, the edge is #": expectEdgeAt,
    "At # the edge is #": expectEdgeAt,
    "# on # wins whenever this does, with an edge of #": (stake, name, edge) => {
      const other = engine.spotsOf(rules).find((each) => engine.betName(each) === name);
      const its = playOutAsMade(rules, point, other, dollarsIn(stake));
      expectShown(edge, its.edge);
      expect(its.edge).toBeLessThan(made.edge);
      expect(its.gain).toBeGreaterThan(made.gain);
      const winners = ({ paid }) => paid.map(({ dice }) => dice.join());
      expect(winners(its)).toEqual(expect.arrayContaining(winners(made)));
    },
  };
  return { made, checks };
}

/** Checks the page's card on a spot, where the stake is whatever the table would be left with. */
function checkCard(state, spot, chip) {
  const position = positionOf(state, 0);
  const held = engine.betOn(position.bets, spot);
  const wagers = [{ ...spot, amount: engine.chipStake(position, spot, chip) }];
  const rich = { ...state, players: [{ ...state.players[0], rack: 1e9 }] };
  const tapped = engine.preview(rich, 0, { type: "bet", wagers });
  const after = tapped.ok && engine.amountOn(tapped.value.state.players[0].bets, spot);
  const advice = engine.advise(position, spot, chip);
  const amount = held?.amount ?? (after || advice.quoted.stake);
  if (advice.raised) expect(advice.raised.stake).toBe(after);
  const { made, checks } = checksFor(position, spot, amount);
  const now = held ? playOut(state.rules, state.point, held) : made;
  const card = engine.adviceText(advice);
  expectShown(card.chance, now.chance);
  expectShown(card.edge, made.edge);
  expectPays(card.pays, amount, made);
  checkSentences([...card.sentences, card.cheaper ?? []].flat().join(" "), {
    ...checks,
    "As it stands now, your # is worth # on average": (stake, worth) => {
      expectShown(stake, amount);
      expectShown(worth, amount + now.gain);
    },
  });
}

/** Checks the terminal's list of what each total would do, and the page's, which has its rows. */
function checkOutlook(state) {
  const position = positionOf(state, 0);
  const gainOn = (dice) =>
    accountOf(rolled(state, dice).state, 0).total - accountOf(state, 0).total;
  const isNamed = (label, [one, other]) =>
    label.split(", ").includes(`${Math.min(one, other)}-${Math.max(one, other)}`) ||
    [`${one + other}`, `${one === other ? "hard" : "easy"} ${one + other}`].includes(label);
  const rows = engine.outlook(position);
  const lines = outlookLines(PLAIN, position);
  expect(rows.reduce((sum, { ways }) => sum + ways, 0)).toBe(36);
  for (const { label, ways, net } of rows) {
    const gains = ALL_ROLLS.filter((dice) => isNamed(label, dice)).map(gainOn);
    expect(gains).toEqual(Array.from({ length: ways }, () => net));
    const line = `${label} ${net > 0 ? "wins" : "loses"} ${engine.dollars(Math.abs(net))}, ${ways} in 36.`;
    expect(lines.includes(line)).toBe(net !== 0);
  }
  const idle = ALL_ROLLS.filter((dice) => gainOn(dice) === 0).length;
  expect(lines.at(-1).startsWith(`The other ${idle} in 36`)).toBe(idle > 0 && idle < 36);
}

/** Each accepted step of a random game, played by seat 0 alone. */
function randomGame(changes, turns, seed) {
  const random = seededRandom(seed);
  let { state } = new TestTable({ ...TABLES.casino, ...changes }, [3000]);
  const steps = [{ state, events: [{ type: "sat", seat: 0, total: 3000 }] }];
  for (const [, move] of turns) {
    // "All" takes a thousand states to play out, so it is left to the test of every spot.
    if (move.type === "leave" || move.wagers?.some(({ kind }) => kind === "all")) continue;
    const step = play(craps, state, 0, move, random);
    if (!step.ok) continue;
    steps.push(step.value);
    state = step.value.state;
  }
  return steps;
}

const games = fc.tuple(randomRules, randomTurns, fc.nat()).map((game) => randomGame(...game));
const chips = fc.constantFrom(1, 5, 25, 100, 500);

test("the card on any bet, held or not, and the outlook, are what the engine plays out", () => {
  const seen = new Set();
  fc.assert(
    fc.property(games, fc.nat(), fc.nat(), chips, (steps, moment, choice, chip) => {
      const { state } = steps[moment % steps.length];
      const offered = engine.spotsOf(state.rules).filter(({ kind }) => kind !== "all");
      const position = positionOf(state, 0);
      const held = position.bets.map(({ kind, number }) => engine.spotAt(kind, number));
      for (const spot of [
        ...held,
        ...engine.oddsSpots(position),
        offered[choice % offered.length],
      ]) {
        checkCard(state, spot, chip);
        seen.add(CATALOGUE[spot.kind].family);
      }
      checkOutlook(state);
    }),
    { numRuns: 50, endOnFailure: true },
  );
  expect(seen.size).toBe(5);
}, 60_000);

test("the card is right on every spot, for the least stake and an awkward one", () => {
  const [changes] = fc.sample(randomRules, 1);
  const rules = { ...TABLES.casino, ...changes, layout: "casino", odds: 10, minimum: 1 };
  const table = new TestTable(rules).say("dp 7; all 1; fire 3; roll 5; come 7; dc 7; roll 6");
  for (const spot of engine.spotsOf(rules)) {
    checkCard(table.state, spot, 1);
    const awkward = table.move({ type: "set", wagers: [{ ...spot, amount: 7 }] });
    if (awkward.ok) checkCard(table.state, spot, 5);
  }
  for (const kind of ["come", "dont-come"]) checkCard(table.state, { kind, number: 6 }, 5);
}, 60_000);

test("the terminal's notes and the review are what the engine plays out", () => {
  fc.assert(
    fc.property(games, (steps) => {
      const notes = { wanted: true, given: new Set() };
      const [known, sums] = [new Map(), { wagered: 0, won: 0, cost: 0, abandoned: 0 }];
      const { state: last } = steps.at(-1);
      for (const { state, events } of steps) {
        for (const event of events) {
          for (const note of notesOn([event], positionOf(state, 0), notes)) {
            const amount = engine.amountOn(state.players[0].bets, event.spot);
            checkSentences(
              note.slice(7),
              checksFor(positionOf(state, 0), event.spot, amount).checks,
            );
          }
          if (event.type === "fresh") sums.abandoned += event.abandoned;
          if (!["won", "lost", "pushed"].includes(event.type)) continue;
          const [{ bet }, { point }] = [event, events[0]];
          const key = `${betWords(bet)} ${bet.amount} ${point}`;
          known.set(key, known.get(key) ?? playOutAsMade(last.rules, point, bet, bet.amount).gain);
          sums.wagered += bet.amount;
          sums.won += event.net;
          sums.cost -= known.get(key);
        }
      }
      const course = engine.bankrollCourse(
        last.rules,
        steps.flatMap(({ events }) => events),
        0,
      );
      const { total, granted } = accountOf(last, 0);
      const [cost, luck] = [sums.cost, sums.won + sums.cost].map((sum) => expect.closeTo(sum, 5));
      expect(course).toMatchObject({ net: total - granted, abandoned: sums.abandoned, cost, luck });
      expect(course.points.at(-1)).toMatchObject({
        total,
        expected: expect.closeTo(total - course.luck),
      });
      checkSentences(reviewText(course), {
        "None of your bets has been decided yet": () => expect(sums.wagered).toBe(0),
        "# of your bets here have been decided, for #": (wagered, net) => {
          expectShown(wagered, sums.wagered);
          expectShown(net, sums.won);
        },
        "On average they would (cost|gain) #; the rest is # of (good|bad) luck": (
          verb,
          mean,
          rest,
          kind,
        ) => {
          expectShown(mean, -signOf(verb) * sums.cost);
          expectShown(rest, signOf(kind) * (sums.won + sums.cost));
        },
        "You gave up # in bets to start afresh, so your result here is #": (given, net) => {
          expectShown(given, sums.abandoned);
          expectShown(net, total - granted);
        },
      });
    }),
    { numRuns: 8, endOnFailure: true },
  );
}, 60_000);

test("a drill's answer and working are what the table pays", () => {
  fc.assert(
    fc.property(randomRules, fc.nat(), fc.nat(12), (changes, seed, right) => {
      const table = { ...TABLES.casino, ...changes };
      const rules = table.layout === "classic" ? TABLES.casino : table;
      const { bet, dice, question, answer, explanation } = engine.drillQuestion(
        table,
        seededRandom(seed),
        right,
      );
      const point = Number(/point of (\d+)/.exec(question)?.[1] ?? 4);
      const { events } = rolled(tableWith(rules, point, [bet]), dice);
      const { net, commission } = events.find(({ type }) => type === "won");
      expect(answer).toBe(net);
      expect(question).toContain(`${engine.dollars(bet.amount)} on ${engine.betName(bet)}`);
      checkSentences(explanation, {
        "(?:After the losing parts, it|It) pays #: # for every #": (ratio, won, staked) => {
          expect(ratio).toBe(`${dollarsIn(won)}:${dollarsIn(staked)}`);
          expectShown(won, ((net + commission) * dollarsIn(staked)) / bet.amount);
        },
        "(\\d+) × # = #(?:, less # commission, is #)?": (
          times,
          won,
          gross,
          less = "$0",
          left = gross,
        ) => {
          expect([times * dollarsIn(won), dollarsIn(gross)]).toEqual([
            net + commission,
            net + commission,
          ]);
          expect([dollarsIn(less), dollarsIn(left)]).toEqual([commission, net]);
        },
      });
    }),
    { numRuns: 300 },
  );
});
