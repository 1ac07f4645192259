import { expect, test } from "vitest";
import { drawnAbove } from "../../../src/webview/charts/crossings";

test("a drawn curve is shaded in as many pieces as rise above k, up to its ends", () => {
  const curve = {
    x: Float64Array.of(0, 1, 2, 3, 4),
    logRelative: Float64Array.of(0, 1, 0.25, 0.75, 0.75).map(Math.log),
  };
  const rounded = (k) => drawnAbove(curve, k).map((piece) => piece.map((end) => Number(end.toFixed(4))));
  expect(rounded(0.5)).toEqual([
    [0.5, 1.6667],
    [2.5, 4],
  ]);
  expect(rounded(0.1)).toEqual([[0.1, 4]]);
});
