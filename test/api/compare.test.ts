import assert from "node:assert/strict";
import { activate, closeAll, inWorkspace, open, run, select, shown, write } from "./helpers";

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

  test("takes two files from the Explorer", async () => {
    const files = ["before.txt", "after.txt"].map(inWorkspace);
    await Promise.all([write(files[0], "1.5\n2.5\n4.5\n"), write(files[1], "3.5\n6.5\n7.5\n9.5\n")]);
    await open("elsewhere.py", "x = [10.5, 20.5, 30.5]");
    await run("selectFileForCompare", files[0]);
    await run("compareFileWithSelected", files[1]);
    const sizes = ({ data }) => data?.groups?.map(({ name, n }) => `${name} ${n}`).join();
    assert.equal(sizes(await shown(sizes)), "before.txt 3,after.txt 4");
  });

  test("refuses units that cannot be compared", async () => {
    const editor = await open("two-units.txt", "1ms 2ms 4ms\n3kg 5kg 9kg\n");
    await select(editor, "1ms 2ms 4ms", "3kg 5kg 9kg");
    await run("compareSelections");
    const { problem } = await shown((analysis) => analysis.target.baseline);
    assert.match(problem.message, /A is in ms and B is in kg/);
  });
});
