"use strict";

// Names come from the user's code, so they only ever go into textContent.

function makeSortable(table) {
  const headers = [...table.tHead.rows[0].cells];
  headers.forEach((header, column) => header.addEventListener("click", () => {
    const isNumber = header.classList.contains("number");
    const before = header.getAttribute("aria-sort");
    const descending = before ? before === "ascending" : isNumber;
    const compare = (a, b) => isNumber ? a.dataset.value - b.dataset.value : a.textContent.localeCompare(b.textContent);
    const rows = [...table.tBodies[0].rows];
    rows.sort((a, b) => (descending ? -1 : 1) * compare(a.cells[column], b.cells[column]));
    table.tBodies[0].append(...rows);
    headers.forEach(other => other.removeAttribute("aria-sort"));
    header.setAttribute("aria-sort", descending ? "descending" : "ascending");
  }));
  table.addEventListener("click", event => {
    if (getSelection().isCollapsed) event.target.closest(".name")?.classList.toggle("open");
  });
}

function duration(microseconds) {
  if (microseconds < 1e3) return `${microseconds} µs`;
  return microseconds < 1e6 ? `${(microseconds / 1e3).toFixed(1)} ms` : `${(microseconds / 1e6).toFixed(2)} s`;
}

function frameTree(frames) {
  const root = { name: "all", time: 0, children: [], parent: null };
  const nodes = [];
  for (const [parentAt, name, time] of frames) {
    const parent = parentAt < 0 ? root : nodes[parentAt];
    nodes.push({ name, time, children: [], parent });
    parent.children.push(nodes.at(-1));
  }
  root.time = root.children.reduce((sum, child) => sum + child.time, 0);
  for (const node of [root, ...nodes]) node.children.sort((a, b) => b.time - a.time);
  return root;
}

// Where room is short, folders and the outermost namespace go first.
function label(name, room) {
  if (name.length <= room) return name;
  return /^(?:[\w.]*:?\/)/.test(name) ? name.replace(/^.*\//, "") : name.replace(/^\w+::(?:detail::)?(?!operator)/, "");
}

function makeFlameGraph(element) {
  const ROW_HEIGHT = 21, CHARACTER_WIDTH = 7, NARROWEST = 0.002, NARROWEST_LABELLED = 0.025;
  const [boxes, status, search] = [".boxes", ".status", "input"].map(selector => element.querySelector(selector));
  const root = frameTree(JSON.parse(element.querySelector("script").textContent));
  const describe = node => `${node.name}: ${duration(node.time)}, ${(100 * node.time / (root.time || 1)).toFixed(1)}%`;
  let focus = root, columns = 0;

  function addBox(node, row, left, width) {
    const box = boxes.appendChild(document.createElement("button"));
    const hue = [...node.name].reduce((hash, char) => (hash * 31 + char.codePointAt(0)) % 9973, 0) % 50;
    box.style.cssText = `top: ${row * ROW_HEIGHT}px; left: ${left * 100}%; width: ${width * 100}%; --hue: ${hue + 5}`;
    if (width >= NARROWEST_LABELLED) box.textContent = label(node.name, width * columns);
    box.title = describe(node);
    if (search.value && node.name.toLowerCase().includes(search.value.toLowerCase())) box.classList.add("found");
    box.onmouseenter = box.onfocus = () => { status.textContent = box.title; };
    box.onclick = () => { focus = node; draw(); };
    return box;
  }

  function draw() {
    boxes.replaceChildren();
    columns = boxes.clientWidth / CHARACTER_WIDTH;
    const above = [];
    for (let node = focus.parent; node; node = node.parent) above.unshift(node);
    above.forEach((node, row) => addBox(node, row, 0, 1).classList.add("above"));
    const waiting = [[focus, above.length, 0, 1]];
    let lastRow = 0;
    for (const [node, row, left, width] of waiting) {
      addBox(node, row, left, width);
      lastRow = row;
      let childLeft = left;
      for (const child of node.children) {
        const childWidth = child.time / focus.time;
        if (childWidth >= NARROWEST) waiting.push([child, row + 1, childLeft, childWidth]);
        childLeft += childWidth;
      }
    }
    boxes.style.height = `${(lastRow + 1) * ROW_HEIGHT}px`;
    boxes.scrollTop = Math.max(above.length - 4, 0) * ROW_HEIGHT;
    status.textContent = describe(focus);
  }

  search.addEventListener("input", draw);
  draw();
}

document.querySelectorAll("table").forEach(makeSortable);
document.querySelectorAll(".flame").forEach(makeFlameGraph);
