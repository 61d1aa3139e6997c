// This script adds the site's address to the Content-Security-Policy. In a sandboxed frame, WebKit
// takes 'self' to mean no site at all, and a static site learns its own address only in the
// browser. A policy cannot be loosened once it is in force, so the script runs twice. Before the
// policy, it opens a <template> so that the policy has no effect. After the policy, it adds the
// address and takes the policy out of the template.
const held = document.querySelector("template#policy");
if (held) {
  const policy = held.content.querySelector("meta");
  policy.content = policy.content.replace(/'self'/g, `'self' ${location.origin}`);
  held.replaceWith(policy);
} else if (window.origin === "null" && /^https?:\/\/[a-z0-9.:-]+$/.test(location.origin)) {
  document.write('<template id="policy">');
}
