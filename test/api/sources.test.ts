import assert from "node:assert/strict";
import * as vscode from "vscode";
import {
  activate,
  assertRead,
  closeAll,
  find,
  hoverOn,
  inWorkspace,
  open,
  run,
  shown,
  unescaped,
  until,
  write,
} from "./helpers";

const example = (name) => vscode.window.showTextDocument(inWorkspace(name), { viewColumn: vscode.ViewColumn.One });
const hoverText = async (editor, fragment) => unescaped((await hoverOn(editor, fragment))[0]);
const placeCursor = (editor, fragment) => {
  const { start } = find(editor, fragment);
  editor.selection = new vscode.Selection(start, start);
};

async function analyzeAll(name, text) {
  const editor = await open(name, text);
  editor.selection = find(editor, text);
  await run("analyzeSelection");
  return shown();
}

/** Follows the hover's link with this title. */
async function click(editor, fragment, title) {
  const links = unescaped((await hoverOn(editor, fragment)).at(-1));
  const [, command, query] = new RegExp(`\\[${title}\\]\\(command:([\\w.]+)\\?([^)]*)\\)`).exec(links);
  await vscode.commands.executeCommand(command, ...JSON.parse(decodeURIComponent(query)));
  return shown();
}

suite("Sources", () => {
  suiteSetup(activate);
  suiteTeardown(closeAll);

  for (const [extension, text] of Object.entries({
    py: "life = np.array([\n  1_020, 980,  # spare\n  1100, None, 950, 1050,\n])",
    js: "const life = new Float64Array([1020, 980, 0x44c, 950, 1050]);",
    ts: "const life: bigint[] = [1020n, 980n, 1100n, 950n, 1050n];",
    json: '{ "life": [1020, 980, 1100, null, 950, 1050] }',
    r: "life <- c(a = 1020L, b = 980, 1100, NA, 950, 1050)",
    jl: "life = Float32[1020f0, 980, 1100, 950, 1050]",
    m: "life = [1020 980 ...\n 1100 950 1050]; % hours",
    rs: "let life = vec![1020.0f64, 980.0, 1_100.0, 950.0, 1050.0];",
    c: "float life[] = {1020.f, 980.f, /* spare */ 1100.f, 950.f, 1050.f};",
    cpp: "std::vector<long> life{1'020L, 980, 1100, 950, 1050};",
    java: "var life = List.of(1020d, 980d, 1100d, 950d, 1050d);",
    go: "life := []float64{1020, 980, 1100, 950, 1050}",
    cs: "decimal[] life = { 1020m, 980m, 1100m, 950m, 1050m };",
    f90: "life = (/ 1.02d3, 980.0_dp, 1100.0, 950.0, 1050.0 /)",
    sql: "SET life = ARRAY[1020, 980, NULL, 1100, 950, 1050];",
    yaml: "life:\n  - 1020\n  - 980\n  - 1100\n  - 950\n  - 1050\n",
    yml: "life: [1020, 980, 1100, 950, 1050]",
    toml: "life = [1_020, 980, 1100, 950, 1050] # hours",
    sh: "life=(1020 980 1100 950 1050)",
    tex: "$life = \\{1020,\\, 980,\\, 1100,\\, 950,\\, 1050\\}$",
    md: "```python\nlife = [1020, 980, 1100, 950, 1050]\n```",
  }))
    test(`hover on the values and on the name in a .${extension} file`, async () => {
      const uri = inWorkspace(`languages.${extension}`);
      await write(uri, text);
      const editor = { document: await vscode.workspace.openTextDocument(uri) };
      for (const fragment of ["980", "life"]) assert.match(await hoverText(editor, fragment), /n = 5[^]*1,020/);
    });

  test("hover on a header takes the evident event and frequency columns, and says so", async () => {
    assert.match(await hoverText(await example("life.csv"), "hours"), /n = 24, 15 censored.*events from failed/);
    assert.match(await hoverText(await example("counts.csv"), "ticks"), /n = 134.*frequencies from hosts/);
    const markdown = await open("table.md", "| rig | mass |\n|---|---|\n| a | 1.5 |\n| b | 2.5 |\n| c | 5 |\n");
    assert.match(await hoverText(markdown, "mass"), /n = 3/);
  });

  test("a doubtful event column is asked about once", async () => {
    const editor = await open("jobs.csv", "duration,failed\n5.5,1\n9.5,0\n7.5,1\n3.5,1\n");
    assert.match(await hoverText(editor, "duration"), /"failed" may say which values of "duration" are censored/);
    assert.equal((await click(editor, "duration", "Censor duration by failed")).data.censored, 1);
    assert.match(await hoverText(editor, "duration"), /n = 4, 1 censored/);
  });

  test("the choice for a matrix is remembered for that matrix, through edits", async () => {
    const editor = await open(
      "matrices.py",
      "a = [[1.5, 20, 1], [2.5, 30, 2], [4.5, 70, 3]]\nb = [[7.5, 21, 1], [8.5, 31, 2], [9.5, 71, 3]]",
    );
    await click(editor, "a =", "Column 2");
    await editor.edit((edit) => edit.replace(find(editor, "3]"), "3], [5.5, 80, 4]"));
    await editor.document.save();
    await assertRead(await shown(({ data }) => data?.n === 4), [20, 30, 70, 80]);
    assert.match(await hoverText(editor, "a ="), /n = 4.*column 2/);
    assert.match(await hoverText(editor, "b ="), /This is a matrix/);
  });

  test("several cursors, and a column selection", async () => {
    const editor = await open("cursors.txt", "a 11.5 7\nb 12.5 8\nc 14.5 9\n");
    editor.selections = ["14.5", "11.5", "8"].map((fragment) => find(editor, fragment));
    await run("analyzeSelection");
    await assertRead(await shown(), [11.5, 8, 14.5]);
    await vscode.window.showTextDocument(editor.document, {
      viewColumn: vscode.ViewColumn.One,
      selection: new vscode.Range(0, 2, 0, 2),
    });
    for (const way of ["Down", "Down", "Right", "Right", "Right", "Right"])
      await vscode.commands.executeCommand(`cursorColumnSelect${way}`);
    await until(() => editor.selections.length === 3 && editor.selection.end.character === 6);
    await run("analyzeSelection");
    await assertRead(await shown(), [11.5, 12.5, 14.5]);
  });

  test("pasted text: units, censoring marks, a proportion, and what was left out", async () => {
    const durations = await analyzeAll("units.txt", "12.5ms, 1.2s, NA, 1m30s");
    assert.deepEqual([durations.data.unit, durations.data.leftOut], ["ms", ["1 missing"]]);
    await assertRead(durations, [12.5, 1200, 90_000]);
    const { data } = await analyzeAll("marks.txt", "120.5 600+ >600 <0.5 340 95");
    assert.deepEqual([data.n, data.censored], [6, 3]);
    const { fit } = (await analyzeAll("flaky.txt", "3/200")).summary;
    assert.deepEqual([fit.model, fit.n, fit.parameters.p.estimate.toFixed(9)], ["bernoulli", 200, "0.015000000"]);
  });

  test("Analyze Numbers Like This reads a field from every line that has it, and follows the log", async () => {
    const editor = await open(
      "jobs.log",
      "job 7 took 5ms size=3\nstarting\njob 8 took 1.5s size=4\njob 9 took 8ms size=9\n",
    );
    placeCursor(editor, "1.5s");
    await run("analyzeNumbersLikeThis");
    assert.deepEqual((await shown()).data.leftOut, ["skipped 1 line without this field"]);
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), "job 6 took 2ms\n"));
    await editor.document.save();
    await assertRead(await shown(({ data }) => data?.n === 4), [2, 5, 1500, 8]);
  });

  test("Analyze Column reads the column at the cursor, and so does Analyze Selection on its name", async () => {
    const editor = await open("columns.csv", "Rig 2\n\nid;mass;volts\na;1,5;12\nb;2,5;13\nc;4;17\nTotal;8;42\n");
    placeCursor(editor, "2,5");
    await run("analyzeColumn");
    const analysis = await shown();
    assert.deepEqual(analysis.data.leftOut, ["skipped 1 line above the table", "skipped 1 totals row"]);
    await assertRead(analysis, [1.5, 2.5, 4]);
    editor.selection = find(editor, "volts");
    await run("analyzeSelection");
    await assertRead(await shown(), [12, 13, 17]);
  });

  test("Analyze File reads a closed UTF-16 file, and again when it is written", async () => {
    const uri = inWorkspace("closed.csv");
    const save = (text) =>
      vscode.workspace.fs.writeFile(
        uri,
        new Uint8Array(Uint16Array.from(`\ufeff${text}`, (unit) => unit.charCodeAt(0)).buffer),
      );
    await save("hours\tfailed\n5\t1\n9\t0\n7\t1\n");
    await run("analyzeFile", uri);
    const { data } = await shown();
    assert.deepEqual([data.name, data.n, data.censored], ["hours", 3, 1]);
    // The watcher takes a moment to start.
    const writer = setInterval(() => save("hours\tfailed\n5\t1\n9\t0\n7\t1\n8\t0\n"), 600);
    await shown(({ data }) => data?.censored === 2).finally(() => clearInterval(writer));
  });

  test("the clipboard is read once, when asked", async () => {
    await vscode.env.clipboard.writeText("[1] 1020  980 1100\n[4]  950 1050");
    await run("analyzeClipboard");
    const { target, summary } = await shown();
    assert.equal((summary.fit.parameters.mean ?? summary.fit.quantities.mean).estimate.toFixed(3), "1020.000");
    await vscode.env.clipboard.writeText("something else");
    await run("analyzeSelection", target);
    assert.equal((await shown()).data.n, 5);
  });

  test("a notebook's cell and its output", async () => {
    const outputs = [{ output_type: "stream", name: "stdout", text: ["[1.5 2.5\n", " 4.5 9. ]\n"] }];
    const cell = { cell_type: "code", metadata: {}, execution_count: 1, source: "x = [1020, 980, 1100]", outputs };
    const metadata = { language_info: { name: "python" } };
    const uri = inWorkspace("cells.ipynb");
    await write(uri, JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata, cells: [cell] }));
    const { notebook } = await vscode.window.showNotebookDocument(await vscode.workspace.openNotebookDocument(uri));
    await assertRead(await click(notebook.cellAt(0), "980", "Open panel"), [1020, 980, 1100]);
    await run("analyzeCellOutput", notebook.cellAt(0));
    await assertRead(await shown(), [1.5, 2.5, 4.5, 9]);

    await run("analyzeCellOutput");
    assert.equal((await shown()).data.n, 4);
    await vscode.commands.executeCommand("notebook.clearAllCellsOutputs");
    await shown(({ problem }) => /no text output/.test(problem?.message));
    await notebook.save();
  });
});
