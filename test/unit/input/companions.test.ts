import { expect, test } from "vitest";
import { Ambiguity, readSelection } from "../../../src/input";

const table = (rows: string) => rows.replaceAll(" / ", "\n");
const read = (rows: string, options = {}) => readSelection(table(rows), "csv", { assume: true, ...options });
const first = (rows: string) => ({ column: rows.split(/[,;]/)[0] });
const rolesIn = ({ layout }) => ({ ...layout.used, column: undefined });

test.each([
  ["hours,failed / 5,1 / 9,0 / 7,1", { event: "failed" }],
  ["Life (cycles);Volts;Failure / 5;12;yes / 9;14;no / 7;12;yes", { event: "Failure" }],
  ["time,event / 5,TRUE / 9,FALSE / 7,TRUE", { event: "event" }],
  ["t,outcome / 5,failed / 9,censored / 7,failed", { event: "outcome" }],
  ["miles,state / 5,F / 9,S / 7,F", { event: "state" }],
  ["hours,failed,count / 5,1,2 / 9,0,30 / 9,1,1", { event: "failed", weights: "count" }],
  ["ticks,hosts / 0,58 / 1,27 / 2,16 / 5,1", { weights: "hosts" }],
  ["ticks,hosts,note, / 0,58,a, / 1,27,b, / 2,16,c,", { weights: "hosts" }],
  ["goals,matches / 0,58 / 1,27 / 2,16 / 3+,4", { weights: "matches" }],
  ["size,Frequency,percent / 1.5,3,30 / 2.5,6,60 / 3.5,1,10", { weights: "Frequency" }],
  ["lower,upper,n / 1,2,5 / 2,4,7 / 4,,2", { upper: "upper", weights: "n" }],
  ["volts,hours,failed / 12,5,1 / 14,9,0 / 12,7,1", {}],
  ["hosts,ticks / 58,0 / 27,1 / 16,2", {}],
  ["id,score / 1,58 / 2,27 / 3,16", {}],
  ["height,weight / 170,58 / 171,77 / 172,66", {}],
  ["hours,smoker / 5,1 / 9,0 / 7,1", {}],
  ["time,status / 5,200 / 9,404 / 7,200", {}],
  ["price,count,stock / 5.5,1,7 / 2.5,8,9 / 7,1,3", {}],
])("takes the evident roles in %s", (rows, roles) => {
  expect(rolesIn(read(rows, first(rows)))).toEqual(roles);
});

test.each([
  ["duration,failed / 5,1 / 9,0 / 7,1", { event: "failed" }],
  ["time,status / 5,1 / 9,0 / 7,1", { event: "status" }],
  ["time,status / 5,1 / 9,2 / 7,2", { event: "status" }],
  ["hours,censored / 5,1 / 9,0 / 7,1", { event: "censored" }],
  ["days,dead,relapse / 5,1,0 / 9,0,0 / 7,1,1", { event: "dead" }],
  ["ticks,hosts,share / 0,58,0.6 / 1,27,0.3 / 2,9,0.1", { weights: "hosts" }],
  ["load,failed / 5,1 / 9,0 / 7,1", { event: "failed" }],
  ["ticks,hosts / 0,58 / 2,16 / 3,1", { weights: "hosts" }],
  ["price,quantity / 5.5,1 / 2.5,8 / 7,1", { weights: "quantity" }],
  ["eggs,nests / 3,5 / 4,9 / 5,2", { weights: "nests" }],
  ["left,right / 1,2 / 2,4 / 4,", { upper: "right" }],
])("asks about the doubtful role in %s, and every answer settles it", (rows, options) => {
  let choices = [];
  try {
    read(rows, first(rows));
  } catch (error) {
    choices = (error as Ambiguity).choices;
  }
  expect(choices[0].options).toEqual(options);
  expect(rolesIn(read(rows, { ...first(rows), ...choices[0].options, oneMeans: "censored" }))).toEqual(options);
  expect(rolesIn(read(rows, { ...first(rows), ...choices.at(-1).options }))).toEqual({});
});

test("an evident event column is no candidate for the values", () => {
  expect([...read("failed,hours / 1,5 / 0,9 / 1,7").sample.upper]).toEqual([5, Infinity, 7]);
  expect(() => read("x,y / 0,5 / 1,9 / 2,7")).toThrow(Ambiguity);
});

test("a mistyped event is asked about and then refused, never ignored", () => {
  const rows = "hours,failed / 5,1 / 9,0 / 7,yse";
  expect(() => read(rows, { column: "hours" })).toThrow(Ambiguity);
  expect(() => read(rows, { column: "hours", event: "failed" })).toThrow(/Line 4.*"yse"/);
});

test("R's 1 and 2 mark events once their meaning is given", () => {
  const options = { column: "time", event: "status" };
  const rows = "time,status / 5,1 / 9,2 / 7,2 / 8,1";
  expect(() => read(rows, options)).toThrow(/holds 1 and 2/);
  expect([...read(rows, { ...options, oneMeans: "censored" }).sample.upper]).toEqual([Infinity, 9, 7, Infinity]);
  expect([...read(rows, { ...options, oneMeans: "observed" }).sample.upper]).toEqual([5, Infinity, Infinity, 8]);
});

test("without leave to assume, an evident column is reported and not used", () => {
  const { sample, layout } = read("hours,failed / 5,1 / 9,0", { column: "hours", assume: false });
  expect(sample.upper).toBeUndefined();
  expect(layout.unused).toEqual([{ role: "event", column: "failed", sure: true }]);
});

test("earlier choices overrule the evidence while their columns exist", () => {
  const rows = "hours,failed,rig / 5,1,a / 9,0,b";
  expect(rolesIn(read(rows, { recalled: [["hours", { event: "", group: "rig" }]] }))).toEqual({ group: "rig" });
  expect(rolesIn(read(rows, { recalled: [["hours", { event: "gone" }]] }))).toEqual({ event: "failed" });
});

test("a table of lower and upper bounds needs no choice of column", () => {
  const { sample } = readSelection("lower,upper\n6,12\n18,24\n30,\n0,6\n", "csv", { assume: true });
  expect([[...sample.values], [...sample.upper]]).toEqual([
    [6, 18, 30, 0],
    [12, 24, Infinity, 6],
  ]);
});
