// Uses a report as a reader would, and leaves what it saw in an output element.
{
  const section = title => [...document.querySelectorAll("section")].find(each => each.firstElementChild.textContent === title);
  const table = section("Families by time").querySelector("table");
  const sortBy = title => [...table.querySelectorAll("th button")].find(each => each.textContent === title).click();
  const column = at => [...table.tBodies[0].rows].map(row => row.cells[at]);
  const flame = document.querySelector(".flame");
  const boxes = selector => [...flame.querySelectorAll(`.boxes ${selector}`)];
  const box = name => boxes("button").find(each => each.title.startsWith(`${name}: `));
  const width = name => box(name).offsetWidth / box("all").offsetWidth;
  const seen = { title: document.title, names: [...document.querySelectorAll(".name")].map(each => each.textContent) };

  sortBy("Count");
  seen.firstByCount = column(0)[0].textContent;
  sortBy("Self");
  sortBy("Self");
  seen.selfAscending = column(1).map(cell => Number(cell.dataset.value));

  seen.partWidths = [width("lib::part")];
  box("lib::solve").click();
  seen.partWidths.push(width("lib::part"));
  seen.zoomed = boxes("button").map(each => each.textContent);
  box("all").click();
  seen.partWidths.push(width("lib::part"));

  flame.querySelector("input").value = "SUM";
  flame.querySelector("input").dispatchEvent(new Event("input"));
  seen.found = boxes(".found").map(each => each.textContent);
  seen.overflows = document.documentElement.scrollWidth > innerWidth;
  document.body.appendChild(document.createElement("output")).textContent = JSON.stringify(seen);
}
