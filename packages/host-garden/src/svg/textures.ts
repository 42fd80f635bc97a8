import { range } from "d3-array";
import type { Path, Surface } from "../plan/model.js";
import { data, el, type Content, type Markup } from "./markup.js";
import { noise } from "./theme.js";

interface Texture {
  readonly ground: string;
  readonly edge: string;
  readonly tile: number;
  readonly marks: () => Content;
}

function speckles(count: number, fill: string, radius: number): Content {
  return range(count).map((i) => {
    const [x, y, size] = ["x", "y", "r"].map((axis) => noise(`${i}${axis}${fill}`));
    return el("circle", { cx: 1 + x! * 46, cy: 1 + y! * 46, r: radius * (0.5 + size! / 2), fill });
  });
}

function strokes(d: string, stroke: string): Content {
  return el("path", { d, stroke, fill: "none", "stroke-width": 0.7 });
}

const tuft = (x: number, y: number): string => data`M${x} ${y}l-1.5-3m3 3v-4m1.5 4l1.5-3`;

const textures = {
  lawn: {
    ground: "#d2e1ab",
    edge: "#94ad6c",
    tile: 64,
    marks: () => [
      el("rect", { width: 32, height: 64, fill: "#cbdca2" }),
      strokes(tuft(10, 14) + tuft(44, 30) + tuft(22, 52), "#adc482"),
    ],
  },
  meadow: {
    ground: "#e9edcf",
    edge: "#b9c493",
    tile: 48,
    marks: () => [strokes(tuft(8, 12) + tuft(31, 35), "#c5d09f"), speckles(9, "#d9cf94", 1)],
  },
  soil: {
    ground: "#dccbac",
    edge: "#a58e68",
    tile: 48,
    marks: () => speckles(46, "#c0aa84", 0.9),
  },
  gravel: {
    ground: "#f0e8d5",
    edge: "#ab9f84",
    tile: 48,
    marks: () => [speckles(70, "#d2c6aa", 1.1), speckles(30, "#b5a88b", 0.7)],
  },
  paving: {
    ground: "#e8e1d3",
    edge: "#9d9482",
    tile: 40,
    marks: () => strokes("M0 10H40M0 30H40M10 10V30M30 0V10M30 30V40", "#c4baa6"),
  },
  brick: {
    ground: "#dfb79d",
    edge: "#a9795d",
    tile: 12,
    marks: () => strokes("M0 3H12M0 9H12M3 3V9M9 0V3M9 9V12", "#c69678"),
  },
  timber: {
    ground: "#dcc198",
    edge: "#9c7c4f",
    tile: 6,
    marks: () => strokes("M0 3H6", "#bd9e70"),
  },
  water: {
    ground: "#b4d6de",
    edge: "#6c9fae",
    tile: 36,
    marks: () => strokes("M3 9q3-3 6 0t6 0M20 26q3-3 6 0t6 0", "#eaf5f7"),
  },
} satisfies Record<string, Texture>;

export type TextureName = keyof typeof textures;

const byType = {
  lawn: "lawn",
  bed: "soil",
  pond: "water",
  patio: "paving",
  path: "gravel",
} as const;
const byMaterial: [RegExp, TextureName][] = [
  [/gravel|shingle|hoggin/i, "gravel"],
  [/brick|sett|cobble/i, "brick"],
  [/deck|timber|board/i, "timber"],
  [/pav|stone|slab|slate|concrete/i, "paving"],
  [/bark|chip|mulch/i, "soil"],
  [/grass|turf/i, "lawn"],
];

export function textureOf({ type, material = "" }: Surface | Path): TextureName {
  if (type === "lawn" && /meadow|rough|wild/i.test(material)) return "meadow";
  if (type === "pond" || type === "lawn") return byType[type];
  return byMaterial.find(([pattern]) => pattern.test(material))?.[1] ?? byType[type];
}

export function paintOf(name: TextureName): { fill: string; stroke: string } {
  return { fill: `url(#garden-${name})`, stroke: textures[name].edge };
}

/** They are the same in every drawing, so several drawings can share a page. */
export function textureDefinitions(): Markup[] {
  return Object.entries(textures).map(([name, { ground, tile, marks }]) =>
    el(
      "pattern",
      { id: `garden-${name}`, width: tile, height: tile, patternUnits: "userSpaceOnUse" },
      el("rect", { width: tile, height: tile, fill: ground }),
      marks(),
    ),
  );
}
