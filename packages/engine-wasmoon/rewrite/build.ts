import { writeEmbedded } from "@tidelock/wasm-rewriter";
import { rewrite, stockBinary } from "./rewrite.js";

writeEmbedded(new URL("../../dist/binary.js", import.meta.url), rewrite(stockBinary()));
