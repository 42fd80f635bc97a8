import { scenarioSuite } from "../../scenario/suite.js";
import { intoScript } from "./into-script.js";
import { javaScript } from "./javascript.js";
import { outOfScript } from "./out-of-script.js";
import { printed } from "./printed.js";
import { roundTrips } from "./round-trips.js";

export const suite = scenarioSuite("values", [
  ...printed,
  ...roundTrips,
  ...intoScript,
  ...outOfScript,
  ...javaScript,
]);
