import * as z from "zod/mini";
import { once } from "../../core/once.js";
import { described, option, wholeNumber } from "../../core/schema/conform.js";
import { WARNINGS } from "../model/design.js";
import { LIMITS } from "../model/limits.js";
import { CLEARING_MOVES, EFFECTS, TAKING_MOVES } from "../model/objects.js";

const oneOrMany = <S extends z.ZodMiniType>(item: S): z.ZodMiniUnion<readonly [S, z.ZodMiniArray<S>]> =>
  z.union([item, z.array(item)]);

const anyText = z.string();
export const text = z.string().check(z.maxLength(LIMITS.text));
const lane = once(() => wholeNumber(0, LIMITS.lanes - 1));
export const segmentCount = wholeNumber(0, LIMITS.segments);
const amount = once(() => wholeNumber(0, LIMITS.spotsInAll));
const amountOrRange = once(() => z.union([amount(), z.tuple([amount(), amount()])]));
const share = once(() => z.number().check(z.gte(0), z.lte(1)));
export const difficultySchema = once(() => z.union([share(), z.tuple([share(), share()])]));
const off = once(() => z.enum(["off"]));
/** Columns, or a figure with a unit. Which of them is right depends on whether the level is timed. */
const figure = once(() => z.union([z.number(), text]));
const figureOrOff = once(() => z.union([z.number(), off(), text]));
const props = once(() =>
  option("Your game's own data. It is passed through to exports.", z.record(anyText, z.unknown())),
);

export const objectSchema = once(() =>
  z.strictObject({
    symbol: option("One character or emoji, for grids and pictures. A new object needs one.", text),
    effect: option("What it does to the car. A new object needs one.", z.enum(EFFECTS)),
    ascii: option("One ASCII character, for grids and --ascii. Default: a free letter of its name.", text),
    clearedBy: option("For a block: the moves that get past it.", oneOrMany(z.enum(CLEARING_MOVES))),
    takenBy: option("For a pickup: the moves that take it. Default: drive.", oneOrMany(z.enum(TAKING_MOVES))),
    length: option("In a timed level, how far it reaches up the road, such as 12m. Default: one spot.", figure()),
    speed: option("In a timed level, its speed, such as 8m/s; negative towards the car. Default: 0.", figure()),
    lanes: option("The lanes where the fitter may put it. Default: all.", oneOrMany(lane())),
    rarity: option(
      "The fitter uses it this many times less often. Default: 1.",
      z.number().check(z.gte(1), z.lte(1e6)),
    ),
    single: option("Whether the fitter puts it alone, never in a row. Default: false.", z.boolean()),
    serialName: option("Its class in the kotlinx export.", text),
    props: props(),
  }),
);

const carChangeSchema = once(() =>
  z.strictObject({
    speed: option(
      "One speed, such as 72km/h, or a ramp [from, to]. On the level's car, it makes the level timed.",
      z.union([z.number(), text, z.tuple([figure(), figure()])]),
    ),
    laneChange: option("What a change of lane takes. Default: 2 columns, or in a timed level 0.25s.", figure()),
    jump: option("How long a jump lasts: columns, or in a timed level a time. Default: off.", figureOrOff()),
    slide: option("How long a slide lasts: columns, or in a timed level a time. Default: off.", figureOrOff()),
    sight: option(
      "How far the player sees. Default: 12 columns, or in a timed level 3 seconds of road, in m.",
      figure(),
    ),
  }),
);

const carSchema = once(() =>
  z.strictObject({
    ...carChangeSchema().shape,
    startLane: option("The lane in which the car starts, from 0. Default: the middle one.", lane()),
    tank: option("What a full tank lasts: columns, or in a timed level a distance. Default: off.", figureOrOff()),
    length: option("In a timed level, the car's length. Default: 0m.", figure()),
    recover: option("In a timed level, the time after a move before the next can start. Default: 0s.", figure()),
    runUp: option("In a timed level, the time after the start in which no input is needed. Default: 1.5s.", figure()),
  }),
);

/** What the figures of a car must be in a level that is not timed. */
export const columnCarSchema = once(() => {
  const moveOrOff = z.optional(z.union([wholeNumber(0, LIMITS.move), off()]));
  const car = z.strictObject({
    laneChange: z.optional(wholeNumber(1, LIMITS.move)),
    jump: moveOrOff,
    slide: moveOrOff,
    sight: z.optional(wholeNumber(0, LIMITS.sight)),
    startLane: z.optional(lane()),
    tank: z.optional(z.union([wholeNumber(1, LIMITS.tank), off()])),
  });
  return z.strictObject({ car });
});

const fillOptions = once(() =>
  z.strictObject({
    difficulty: option(
      "The share of the road on which the laziest driver must act, or a ramp [from, to]. Default: [0.1, 0.5].",
      difficultySchema(),
    ),
    slack: option(
      "Columns that a change of lane could take longer. Default: 1 where the difficulty is 0.5 or less, else 0.",
      wholeNumber(0, LIMITS.move),
    ),
    window: option("In a timed level, the least time in which each input works. Default: the level's.", figure()),
    clearRate: option(
      "In a timed level, the share of those who enter that get through: of average players, or as player: share.",
      z.union([share(), z.record(text, share())]),
    ),
    moves: option(
      "How many moves of a kind the section needs: a number or [min, max].",
      z.strictObject({
        steer: option("Changes of lane.", amountOrRange()),
        jump: option("Jumps.", amountOrRange()),
        slide: option("Slides.", amountOrRange()),
      }),
    ),
    motif: option(
      "In a timed level, states one phrase, repeats it and varies it: true, or the phrase's length in segments.",
      z.union([z.boolean(), wholeNumber(1, LIMITS.segments)]),
    ),
    objects: option("The only objects that the fitter may use. Default: all.", oneOrMany(text)),
    patterns: option(
      "The only patterns to use, by name, or as name: weight. Default: the built-in ones and the level's own.",
      z.union([text, z.array(text), z.record(text, z.number().check(z.gte(0), z.lte(1e6)))]),
    ),
    counts: option(
      "How many of an object the section has, drawn ones included: a number or [min, max].",
      z.record(text, amountOrRange()),
    ),
    spacing: option(
      "The least difference between the columns of two of an object, or in a timed level a distance.",
      z.record(text, z.union([amount(), text])),
    ),
    seed: option("Fills from this seed instead of the level's, to keep or re-roll one section.", text),
  }),
);
export const fillSchema = once(() => z.union([z.boolean(), fillOptions()]));

export const placeSchema = once(() =>
  z.strictObject({
    object: described("The object, by name.", text),
    spots: described("The spots of one segment that get it, from 0.", oneOrMany(wholeNumber(0, LIMITS.spots - 1))),
    lane: option("Its lane, from 0. Default: drawn from the seed.", lane()),
    segment: option("Its segment within the section, from 0. Default: drawn from the seed.", segmentCount),
    times: option("How often to place it. Default: 1.", wholeNumber(0, LIMITS.draws)),
  }),
);

export const sectionSchema = once(() =>
  z.strictObject({
    name: option("Shown in pictures. A named section keeps its track when others are added before it.", text),
    segments: option("Its length in segments. Default: that of its grid.", segmentCount),
    grid: option("A | block with a row for each lane: symbols, - for an empty spot, ? for the fitter's.", anyText),
    place: option("Objects whose lane or segment is drawn from the seed.", oneOrMany(placeSchema())),
    fill: option("true, or what to ask for: the fitter fills every spot that is not drawn.", fillSchema()),
    car: option("How the car differs in this section.", carChangeSchema()),
    window: option(
      "In a timed level, the least time in which each input here works. Default: its fill's, or the level's.",
      figure(),
    ),
    allow: option("Warnings that are there on purpose.", oneOrMany(z.enum(WARNINGS))),
    closed: option("Lanes that are closed for the whole section, from 0.", oneOrMany(lane())),
    closedBy: option("The block that fills the closed lanes. Default: TrafficBarrel.", text),
    checkpoint: option("In a timed level: a lost run restarts here, in startLane and with a full tank.", z.boolean()),
    props: props(),
  }),
);

/** The settings of a level, in either language. */
export const settingsSchema = once(() =>
  z.strictObject({
    name: option("The level's name.", text),
    seed: option("Any text or number. The same seed gives the same track. Default: the name.", text),
    lanes: option("Lanes across the road. Default: 2.", wholeNumber(1, LIMITS.lanes)),
    spots: option("Spots along one segment. Default: 6.", wholeNumber(1, LIMITS.spots)),
    length: option(
      "Segments before the finish. Generated ones pad the sections up to it. off drops an inherited length.",
      z.union([segmentCount, off()]),
    ),
    car: option("How the car drives: in columns, or with a speed, in metres and seconds.", carSchema()),
    spotLength: option("In a timed level, the road in one spot. Default: 4m.", figure()),
    window: option("In a timed level, the least time in which each input works. Default: 200ms.", figure()),
    objects: option("New objects, and changes to built-in ones, by name.", z.record(text, objectSchema())),
    patterns: option("The level's own patterns for the fitter, by name. Each is a grid.", z.record(text, anyText)),
    fill: option("Defaults for every section that the fitter fills.", fillSchema()),
    intro: option("Sections that come first, in this level and in those that extend it.", z.array(sectionSchema())),
    players: option(
      "In a timed level, more kinds of player, or changes to expert, average and novice.",
      z.record(
        text,
        z.strictObject({ precision: described("The standard deviation of an input's error, such as 60ms.", figure()) }),
      ),
    ),
    lives: option("In a timed level, the crashes that end a run. Default: 1.", wholeNumber(1, LIMITS.lives)),
    expect: option(
      "In a timed level, what must hold for check to pass.",
      z.strictObject({
        clearRate: option(
          "The share of runs that finish, as [min, max] or a least share: for the average player, or by player.",
          z.union([share(), z.tuple([share(), share()]), z.record(text, difficultySchema())]),
        ),
      }),
    ),
    finish: option("A grid for the finish segment. Default: blank.", anyText),
    props: props(),
  }),
);

export const levelSchema = once(() =>
  z.strictObject({
    extends: option("A YAML file from which to inherit all but name, seed and sections.", anyText),
    ...settingsSchema().shape,
    sections: option(
      "The track, in order. With no sections and no length, 20 segments are generated.",
      z.array(sectionSchema()),
    ),
  }),
);

export const NOT_INHERITED = ["name", "seed", "sections"] as const;

export type ObjectData = z.output<ReturnType<typeof objectSchema>>;
export type CarData = z.output<ReturnType<typeof carSchema>>;
export type ColumnCarData = z.output<ReturnType<typeof columnCarSchema>>["car"];
export type FillData = z.output<ReturnType<typeof fillOptions>>;
export type PlaceData = z.output<ReturnType<typeof placeSchema>>;
export type SectionData = z.output<ReturnType<typeof sectionSchema>>;
export type LevelData = z.output<ReturnType<typeof levelSchema>>;
