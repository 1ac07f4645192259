import assert from "node:assert/strict";
import { activate, closeAll, open, run, select, shown } from "./helpers";

suite("Compare", () => {
  suiteSetup(activate);
  teardown(closeAll);

  test("takes two selections as A and B, in the order of the file", async () => {
    const editor = await open("two.py", "print([1.5, 2.5, 4.5], [3.5, 6.5, 7.5, 9.5])");
    await select(editor, "[3.5, 6.5, 7.5, 9.5]", "[1.5, 2.5, 4.5]");
    await run("compareSelections");
    const { data } = await shown((analysis) => analysis.data?.groups);
    assert.deepEqual(data.groups, [
      { name: "A", n: 3 },
      { name: "B", n: 4 },
    ]);
    assert.equal(data.group, "B");
  });

  test("refuses units that cannot be compared", async () => {
    const editor = await open("two-units.txt", "1ms 2ms 4ms\n3kg 5kg 9kg\n");
    await select(editor, "1ms 2ms 4ms", "3kg 5kg 9kg");
    await run("compareSelections");
    const { problem } = await shown((analysis) => analysis.target.baseline);
    assert.match(problem.message, /A is in ms and B is in kg/);
  });
});
