// In a sandbox, WebKit takes a policy's 'self' to mean no site at all, and a static site learns
// its own address only here. A policy cannot be loosened once it is in force, so this script
// comes before it, and has the parser put it in a <template> while a copy with the address is made.
// It runs a second time, after the policy.
const held = document.querySelector("template#policy");
if (held) {
  const policy = held.content.querySelector("meta");
  policy.content = policy.content.replace(/'self'/g, `'self' ${location.origin}`);
  held.replaceWith(policy);
} else if (window.origin === "null" && /^https?:\/\/[a-z0-9.:-]+$/.test(location.origin)) {
  document.write('<template id="policy">');
}
