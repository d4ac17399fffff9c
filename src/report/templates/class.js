const byId = (id) => document.getElementById(id);
const roll = document.querySelector(".roll");
const body = roll.querySelector("tbody");
const rows = [...body.rows].map((element) => ({
  element,
  text: element.textContent.toLowerCase(),
  tags: element.dataset.row.split(" "),
}));

function filterRows() {
  const [wanted, tag] = [byId("filter").value.trim().toLowerCase(), byId("show").value];
  for (const { element, text, tags } of rows) {
    element.hidden = !text.includes(wanted) || (tag !== "" && !tags.includes(tag));
  }
  byId("shown").textContent = rows.filter((row) => !row.element.hidden).length;
  for (const button of document.querySelectorAll("[data-show]")) {
    button.setAttribute("aria-pressed", button.dataset.show === tag);
  }
}

// A second press shows everyone again.
function showOnly(tag) {
  byId("show").value = byId("show").value === tag ? "" : tag;
  byId("filter").value = "";
  filterRows();
  if (byId("show").value) byId("show").focus();
}

// Empty cells come last either way.
function sortBy(heading) {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = direction > 0 ? "ascending" : "descending";
  const inWords = new Intl.Collator(document.documentElement.lang, { numeric: true }).compare;
  const keyed = rows.map(({ element }) => ({ element, key: element.cells[heading.cellIndex].textContent.trim() }));
  const inNumbers = keyed.every(({ key }) => !isNaN(key));
  const compare = inNumbers ? (one, other) => one - other : inWords;
  keyed.sort((one, other) => !one.key - !other.key || direction * compare(one.key, other.key));
  body.replaceChildren(...keyed.map(({ element }) => element));
}

function applySwitches() {
  document.body.classList.toggle("anonymous", byId("anonymous").checked);
  roll.classList.toggle("by-rule", byId("by-rule")?.checked ?? false);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.show) showOnly(button.dataset.show);
  else if (button) sortBy(button.parentElement);
});
// The browser may restore the controls when the reader comes back from a student's page.
for (const event of ["input", "pageshow"]) {
  addEventListener(event, () => {
    filterRows();
    applySwitches();
  });
}
