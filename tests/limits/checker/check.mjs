// Given a JSON list of [source, flags], this gives recheck's verdict on each.
import { readFileSync } from "node:fs";
import { check } from "recheck";

// With no clock and a fixed seed, a verdict depends on counted steps alone.
const OPTIONS = {
  randomSeed: 1,
  timeout: null,
  seedingTimeout: null,
  incubationTimeout: null,
  attackTimeout: null,
  // recheck would otherwise time each attack in Node, to confirm it.
  recallTimeout: -1,
  // An attack succeeds at 1,000 steps a character. A quadratic pattern takes several times that.
  maxAttackStringSize: 20_000,
  attackLimit: 20_000_000,
};

const verdicts = [];
for (const [source, flags] of JSON.parse(readFileSync(0, "utf8"))) {
  const { status, complexity, attack, error } = await check(source, flags, OPTIONS);
  verdicts.push(status === "safe" ? "" : attack ? `${complexity.summary} on ${attack.pattern}` : JSON.stringify(error));
}
console.log(JSON.stringify(verdicts));
