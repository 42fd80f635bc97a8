// The published typings describe the CommonJS version 1.
declare module "polylabel" {
  export default function polylabel(rings: number[][][], precision: number): [number, number];
}
