// Given the texts of some scripts as JSON, this lists each one's regular expressions as
// [line, source, flags]. The source is null if it cannot be told without running the script.
import { readFileSync } from "node:fs";
import { parse } from "acorn";

// A blank in a template is taken for a plain word.
function textOf(node) {
  if (node.type === "TemplateLiteral") return node.quasis.map((part) => part.value.cooked).join("word");
  return typeof node.value === "string" ? node.value : null;
}

function* patternsIn(node) {
  if (node.regex) yield [node.loc.start.line, node.regex.pattern, node.regex.flags];
  if (node.callee?.name === "RegExp") {
    const [source, flags = ""] = node.arguments.map(textOf);
    yield [node.loc.start.line, source, flags];
  }
  for (const child of Object.values(node).flat()) if (child?.type) yield* patternsIn(child);
}

const options = { ecmaVersion: "latest", sourceType: "module", locations: true };
const scripts = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(scripts.map((script) => [...patternsIn(parse(script, options))])));
