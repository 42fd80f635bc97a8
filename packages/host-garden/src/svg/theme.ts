import { el, type Attributes, type Markup } from "./markup.js";

export const colors = {
  paper: "#fbf9f3",
  grid: "#ebe6d8",
  rule: "#d8d2c0",
  ink: "#2f3a2f",
  faint: "#77806f",
  contour: "#9b7b4d",
  shadow: "#27301f",
  water: "#2f7fb5",
  lamp: "#f6c445",
  added: "#f2762e",
  changed: "#7d4fd1",
  removed: "#cf2f45",
};

export const fonts = {
  text: "'Avenir Next', 'Segoe UI', Helvetica, Arial, sans-serif",
  title: "'Iowan Old Style', Palatino, Georgia, serif",
};

export const hairline = { fill: "none", stroke: colors.ink, "stroke-width": 0.8 };

/** Keeps lettering readable on any ground. */
export const halo = {
  stroke: colors.paper,
  "stroke-width": 2.5,
  "stroke-opacity": 0.75,
  "paint-order": "stroke",
};

export function text(x: number, y: number, content: string, style: Attributes = {}): Markup {
  return el("text", { x, y, ...style }, content);
}

/** A stable number from 0 up to 1, so that a plan is always drawn the same way. */
export function noise(seed: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < seed.length; i++) {
    hash = Math.imul(hash ^ seed.charCodeAt(i), 0x2c1b3c6d);
    hash ^= hash >>> 15;
  }
  return (Math.imul(hash, 0x297a2d39) >>> 0) / 2 ** 32;
}
