import { scenarioSuite } from "../../scenario/suite.js";
import { crossing } from "./crossing.js";
import { javaScript } from "./javascript.js";
import { printed } from "./printed.js";
import { roundTrips } from "./round-trips.js";

export const suite = scenarioSuite("values", [
  ...printed,
  ...roundTrips,
  ...crossing,
  ...javaScript,
]);
