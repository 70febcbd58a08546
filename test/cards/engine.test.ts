import fc from "fast-check";
import { IllegalMoveError, phase, startMatch, varyGame } from "gamedraft/cards";
import { describe, expect, test } from "vitest";
import { compile } from "../../src/cards/blocks/compile.js";
import { allOf } from "../../src/cards/engine/events.js";
import { Imagination } from "../../src/cards/engine/imagine.js";
import { SeatKnowledge } from "../../src/cards/engine/knowledge.js";
import { GameTable } from "../../src/cards/engine/table.js";
import { LiveMatch } from "../../src/cards/match/match.js";
import { viewOf } from "../../src/cards/match/view.js";
import { Playtest } from "../../src/cards/report/trial/playtest.js";
import { Random } from "../../src/core/random.js";
import { fits, legalTexts } from "./secrets-support.js";
import { everyCount, gameIn, gameOf, playRandomly, runsFor, SOME_GAME_FILES, smallGame } from "./support.js";

const ODD_GAMES = {
  "two decks, jokers and reshuffles": `
    copies: 2
    extraCards: { Joker: 4 }
    cardsInHand: 24
    round: [{ shed: { wild: Joker, draw: one-and-play, stacking: true, until: one-left,
      effects: { 2: { draw: 2 }, Q: skip, A: reverse, K: again } } }]`,
  "voids and then draws": `
    cardsInHand: 5
    round: [{ trump: { turnUp: stock } }, { tricks: { draw: 1, rules: [follow-suit, must-trump, must-beat] } }]`,
  "an auction with a kitty": `
    cardsInHand: 12
    round: [{ bid: { auction: until-all-pass } }, { deal: { cards: all, to: declarer } },
      { pass: { from: declarer, to: away, cards: 4 } }, { trump: { chosenBy: declarer, orNone: true } },
      { tricks: { rules: [follow-suit], alwaysPlayable: trump } }]`,
  "runs and bombs":
    "{ cardsInHand: all, round: [{ climb: { runs: 3, pairRuns: 2, bombs: 4, wild: 2, equal: by-suit } }] }",
};

/** Any card goes from any zone to any other, in every way that a phase can move it. */
const churn = phase({
  name: "churn",
  setup({ seats, stock, hand, zone, verb, counter, cards }) {
    const zones = [stock, zone("heap", "none")(), zone("open", "all")(), hand(0), hand(1)];
    const [go, moves, hearts] = [verb("go", "nothing"), counter("moves")(), cards("Hearts")];
    return {
      start: () => 0,
      legal: (_view, _seat, offer) => offer.one(go),
      play(table, seat) {
        const [from, to] = [zones[table.roll(5)], zones[table.roll(5)]];
        const way = table.size(from) === 0 ? -1 : table.roll(12);
        if (way === 0) table.moveAll(from, to);
        else if (way === 1) table.shuffle(from);
        else if (way === 2) table.announce(from, table.cards(from).count(hearts) > 0 ? "some" : "none", hearts);
        else if (way === 3) table.show(table.at(from, table.roll(table.size(from))), table.roll(2) ? seat : undefined);
        else if (way > 7) table.move(table.at(from, table.roll(table.size(from))), to);
        else if (way > 2) table.draw(from, to);
        table.add(moves, 1);
        return table.get(moves) === 150 ? "done" : (seat + 1) % seats;
      },
    };
  },
});

const GAMES = [
  ["copies moved at random", [varyGame(smallGame().addOrderedRanks(1, 2).round(churn).build(), { copies: 2 })]],
  ["cards moved at random", [smallGame().addOrderedRanks(1, 2, 3).round(churn).build()]],
  ...(await Promise.all(SOME_GAME_FILES.map(async (file) => [file, everyCount(await gameIn(file))]))),
  ...Object.entries(ODD_GAMES).map(([name, yaml]) => [name, [gameOf(yaml)]]),
];

const snapshot = (match) => JSON.stringify([match.model.players.map((_, seat) => match.view(seat)), match.record()]);

/** Swaps two cards that `seat` cannot see. */
function swapHidden(table, seat, random) {
  const hidden = [...table.where.keys()].filter((card) => !(table.viewersOf(card) & (1 << seat)));
  if (hidden.length >= 2) table.exchange(...random.shuffle(hidden).slice(0, 2));
}

describe.each(GAMES)("%s", (_, models) => {
  const forAnyMatch = (times, check) =>
    fc.assert(
      fc.property(fc.constantFrom(...models.keys()), fc.nat(), (i, seed) => void check(models[i], seed)),
      runsFor(models[0], times),
    );

  test("no card is lost or doubled", () =>
    forAnyMatch(3, (model, seed) =>
      playRandomly(model, seed, 200, ({ table }) => {
        const listed = table.game.layout.zones.map((_, zone) => table.list(zone));
        const isSound = (cards, zone) =>
          table.cards(zone).size === cards.length &&
          cards.every((card) => table.where[card] === zone && table.cards(zone).has(card));
        expect(listed.every(isSound)).toBe(true);
        expect(
          listed
            .flat()
            .sort((a, b) => a - b)
            .join(),
        ).toBe([...model.cards.keys()].join());
      }),
    ));

  test("an illegal move changes nothing", () =>
    forAnyMatch(2, (model, seed) =>
      playRandomly(model, seed, 50, (match, random) => {
        const move = `${random.pick(["play", "pass", "take", "bid"])} ${random.pick(model.cards).name}`;
        if (match.legalMoves().includes(move)) return;
        const before = snapshot(match);
        expect(() => match.play(move)).toThrow(IllegalMoveError);
        expect(snapshot(match)).toBe(before);
      }),
    ));

  test("a copy is independent, and plays on as the original would", () =>
    forAnyMatch(3, (model, seed) => {
      const match = playRandomly(model, seed, seed % 20);
      const before = snapshot(match);
      const playOn = (which) => {
        for (let i = 0; i < 100 && !which.isOver; i++) which.play(which.legalMoves().at(-(i % 2)));
        return snapshot(which);
      };
      const copied = playOn(match.copy());
      expect(snapshot(match)).toBe(before);
      expect(playOn(match)).toBe(copied);
    }));

  test("a seat's view does not change when cards hidden from it are swapped", () =>
    forAnyMatch(2, (model, seed) =>
      playRandomly(model, seed, 80, (match, random) => {
        const seat = random.below(model.players.length);
        const other = match.copy();
        swapHidden(other.table, seat, random);
        expect(JSON.stringify(other.view(seat))).toBe(JSON.stringify(match.view(seat)));
      }),
    ));

  test("what a seat knows allows the truth, and every world imagined fits it", () =>
    forAnyMatch(2, (model, seed) => {
      const game = compile(model);
      const known = model.players.map((_, seat) => new SeatKnowledge(game, seat));
      const match = LiveMatch.start(model, String(seed), 0, allOf(known));
      const random = new Random(seed);
      const world = new GameTable(game);
      for (let i = 0; i < 120 && !match.isOver; i++) {
        const { table, turn } = match;
        new Imagination(table, known[turn]).imagine(world, random);
        expect(JSON.stringify(viewOf(world, turn))).toBe(JSON.stringify(viewOf(table, turn)));
        expect(legalTexts(world)).toEqual(legalTexts(table));
        expect([table, world].map((which) => fits(which, known[turn]))).toEqual([true, true]);
        match.play(random.pick(match.legalMoves()));
      }
    }));
});

test("imagined Hearts worlds keep passed cards and voids, as counted from the moves alone", async () => {
  const hearts = await gameIn("hearts.game.yaml");
  const game = compile(hearts);
  const suitOf = (move) => move.split(" of ")[1];
  for (let seed = 0; seed < 10; seed++) {
    const known = new SeatKnowledge(game, 0);
    const match = LiveMatch.start(hearts, String(seed), 0, known);
    const random = new Random(seed);
    const voids = [[], [], [], []];
    while (match.round === 1) {
      const { moves } = match.record();
      if (match.turn === 0 && moves.length >= 12) {
        const world = new Imagination(match.table, known).imagine(new GameTable(game), random);
        const hands = [0, 1, 2, 3].map((seat) => viewOf(world, seat).hand);
        const passed = moves.slice(0, 3).map(({ move }) => move.slice(5));
        const unplayed = passed.filter((card) => !moves.some(({ move }) => move === `play ${card}`));
        expect(hands[1]).toEqual(expect.arrayContaining(unplayed));
        expect(hands.flatMap((hand, seat) => hand.filter((card) => voids[seat].includes(suitOf(card))))).toEqual([]);
      }
      const move = random.pick(match.legalMoves());
      const [led] = match.view(0).trick;
      if (led && suitOf(led.card) !== suitOf(move)) voids[match.turn].push(suitOf(led.card));
      match.play(move);
    }
  }
});

test("the shuffle gives every order of five cards equally often", () => {
  const game = compile(gameOf("{ players: [A], suits: [S], ranks: [1, 2, 3, 4, 5], cardsInHand: 1 }"));
  const table = new GameTable(game);
  const seen = new Map();
  for (let i = 0; i < 60_000; i++) {
    const order = table.start(new Random("shuffle"), i).list(game.standard.stock).join();
    seen.set(order, (seen.get(order) ?? 0) + 1);
  }
  const chiSquare = [...seen.values()].reduce((sum, n) => sum + (n - 500) ** 2 / 500, 0);
  expect(seen.size).toBe(120);
  // The 99.9th percentile for 119 degrees of freedom.
  expect(chiSquare).toBeLessThan(172.4);
});

test("a refused move names the rule that forbids it", async () => {
  const match = startMatch(await gameIn("variants/hearts-no-pass.game.yaml"), { seed: 1 });
  const other = match.view(match.turn).hand.find((card) => card !== "2 of Clubs");
  expect(() => match.play(`play ${other}`)).toThrow(
    expect.objectContaining({ rule: "On the first lead, play 2 of Clubs" }),
  );
  expect(() => match.play("play Queen of Spades")).toThrow('Did you mean "Q of Spades"?');
  match.play("  PLAY 2 of  clubs ");
  expect(match.view(0).trick.map(({ card }) => card)).toEqual(["2 of Clubs"]);
});

test("a card that was shown is face down again in the next deal", () => {
  const game = compile(gameOf("cardsInHand: 2"));
  const table = new GameTable(game).start(new Random(1), 0);
  const card = table.at(game.standard.stock, -1);
  table.show(card);
  expect(table.isShown(card)).toBe(true);
  expect(table.start(new Random(1), 0).isShown(card)).toBe(false);
});

test("the record of a trial has the moves of its present match alone", () => {
  const trial = new Playtest(compile(gameOf("cardsInHand: 2")), "1", 5);
  while (trial.matches < 2 || trial.table.movesInRound !== 3) trial.step();
  expect(trial.record()).toMatchObject({ match: 2, unfinished: true, moves: { length: 3 } });
});
