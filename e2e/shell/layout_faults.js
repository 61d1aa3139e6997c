// Lay out each screen in turn, and return a sentence for each fault. See test_any_size.py.
([screens, mayScroll]) => {
  const app = document.getElementById("app");
  const faults = [];

  function fingerScrolls(element) {
    const { overflowY, touchAction } = getComputedStyle(element);
    return /auto|scroll/.test(overflowY) && !/^(none|pinch-zoom)$/.test(touchAction);
  }

  // Unlike scrollIntoView, this moves only what a finger could.
  function isReached(control) {
    const middle = () => {
      const box = control.getClientRects()[0];
      return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const isHit = () => (control.closest("label") ?? control).contains(document.elementFromPoint(...middle()));
    if (isHit()) return true;
    for (let outer = control.parentElement; outer !== document.body; outer = outer.parentElement) {
      if (!fingerScrolls(outer)) continue;
      const [box, [x, y]] = [outer.getBoundingClientRect(), middle()];
      // A table's heading may stick to the top, so the control is brought below the middle.
      outer.scrollBy({ left: x - box.x - box.width / 2, top: y - box.y - box.height * 0.7, behavior: "instant" });
    }
    return isHit();
  }

  function* stageFaults(stage) {
    const [line, hall] = [stage.querySelector(".line"), stage.querySelector(".hall")];
    const least = Math.min(innerWidth, innerHeight, 320) * 0.4;
    if (Math.min(hall.offsetWidth, hall.offsetHeight) < least) yield "the board is too small";
    if (line.firstChild.offsetHeight > line.offsetHeight + 2) yield "the line is cut off";
    if (stage.scrollWidth > stage.clientWidth + 1) yield "the stage is too wide";
    if (!mayScroll && stage.scrollHeight > stage.clientHeight + 1) yield "the stage is too tall";
  }

  function faultOf(control) {
    if (!control.checkVisibility({ visibilityProperty: true })) return "hidden";
    if (!isReached(control)) return "out of reach";
    if (control.matches("button") && Math.min(control.offsetWidth, control.offsetHeight) < 44) return "too small";
  }

  for (const [name, markup] of Object.entries(screens)) {
    app.innerHTML = markup;
    const stage = app.querySelector(".stage");
    for (const fault of stage ? stageFaults(stage) : []) faults.push(`${name}: ${fault}`);
    const scope = app.querySelector("[role=dialog]") ?? app;
    const points = [...scope.querySelectorAll(".hall [data-point]")];
    const controls = [...scope.querySelectorAll("button, a, input, select, textarea, summary")];
    for (const control of [...controls, ...points.slice(0, 1), ...points.slice(-1)]) {
      const fault = control.closest("[hidden], .unseen") ? null : faultOf(control);
      if (fault) faults.push(`${name}: ${control.ariaLabel ?? control.textContent.slice(0, 40)} is ${fault}`);
    }
  }
  return faults;
}
