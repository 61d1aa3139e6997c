"""WebKit bug 293113 crashes the tab on some versions of iPadOS 18 once a wasm-gc module runs.

Pyodide keeps clear of it by recognising an iPad. 314.0.8 has lost that guard.
"""

import base64
import subprocess

from dothall_host.builder.toolchain import WEB

AN_IPAD = """
Object.defineProperty(navigator, "platform", {value: "MacIntel"});
Object.defineProperty(navigator, "maxTouchPoints", {value: 5});
"""

KEEP_EVERY_MODULE = """
window.modules = [];
const keep = (source) => {
  if (source instanceof Response) modules.push(source.clone().blob());
  else if (!(source instanceof WebAssembly.Module)) modules.push(new Blob([source]));
};
for (const name of ["compile", "compileStreaming", "instantiate", "instantiateStreaming"]) {
  const real = WebAssembly[name];
  WebAssembly[name] = async (source, ...rest) => (keep(await source), real(source, ...rest));
}
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct: (real, [source]) => (keep(source), new real(source)),
});
"""

AS_BASE64 = """() => Promise.all(modules.map(async (blob) => {
  const reader = new FileReader();
  reader.readAsDataURL(await blob);
  await new Promise((done) => reader.onload = done);
  return reader.result.split(",")[1];
}))"""

# WABT reads a module only if it keeps to the features that are turned on.
READ_WITHOUT_GC = """
const bytes = new Uint8Array(require("fs").readFileSync(0));
const features = {exceptions: true, tail_call: true, extended_const: true, gc: false};
require("wabt")().then((wabt) => {
  try { wabt.readWasm(bytes, features); console.log("plain"); } catch { console.log("gc"); }
});
"""


def kinds_of_module_used(child, resumed):
    child.open(f"?resumed={resumed}#ariadne:5x5").tap("c3")
    child.sees("ariadne:5x5:c3")
    assert child.resumed == resumed
    child.wait_for_snapshot()
    read = ["node", "-e", READ_WITHOUT_GC]
    return {
        subprocess.check_output(read, input=base64.b64decode(module), cwd=WEB).decode().strip()
        for module in set(child.page.evaluate(AS_BASE64))
    }


def test_no_wasm_gc_module_runs_on_an_ipad_by_either_way_of_starting(child):
    child.page.add_init_script(KEEP_EVERY_MODULE)
    assert kinds_of_module_used(child, resumed=False) == {"plain", "gc"}
    # The snapshot that it has was made with wasm-gc, so it must make another.
    child.page.add_init_script(AN_IPAD)
    child.page.goto("about:blank")
    assert kinds_of_module_used(child, resumed=False) == {"plain"}
    assert kinds_of_module_used(child, resumed=True) == {"plain"}
