// node readers.js STEM: STEM.tap and STEM.xml must tell their readers what STEM.json says.
"use strict";
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { readFileSync } = require("node:fs");
const { Parser } = require("tap-parser");

const stem = process.argv[2];
const read = (ending) => new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(`${stem}.${ending}`));
const report = JSON.parse(read("json"));

assert.doesNotMatch(read("tap"), /[\x00-\x08\x0b-\x1f]/);
const events = Parser.parse(read("tap"), { strict: true });
const ofKind = (wanted) => events.filter(([kind]) => kind === wanted).map(([, event]) => event);
assert.deepEqual([...ofKind("extra"), ...ofKind("bailout")], []);
assert.equal(ofKind("complete")[0].ok, report.passed);
const points = ofKind("assert");
assert.equal(points.length, report.cases.length);
report.cases.forEach(({ id, verdict, known }, index) => {
  const { name, ok, skip, todo, diag } = points[index];
  const failed = verdict !== "pass" && verdict !== "skipped";
  assert.deepEqual(
    { name, ok, skip: Boolean(skip), todo: Boolean(todo), verdict: diag?.verdict },
    { name: id, ok: !failed, skip: verdict === "skipped", todo: Boolean(failed && known), verdict: failed ? verdict : undefined },
  );
});

const count = (path) => Number(execFileSync("xmllint", ["--xpath", `count(${path})`, `${stem}.xml`]));
assert.equal(count("//testcase"), report.summary.total);
assert.equal(count("//testcase[not(failure | error | skipped)]"), report.summary.passed);
assert.equal(count("//failure | //error"), points.filter(({ ok, todo }) => !ok && !todo).length);
assert.equal(count("(//failure | //error)[not(text())]"), 0);
console.log(`ok: TAP and JUnit agree with JSON on ${points.length} cases`);
