// Builds a move from taps on the board. It only fills in the form, which works without it.
{
  const table = document.getElementById("tabletop");
  // What a tap means while no action that can use it is chosen.
  const FIRST_GUESS = { slot: ["look", "reveal"], seat: ["force", "maroon"], place: ["move", "letter"], nation: ["shift"] };
  let ticked = []; // Checkboxes, oldest first.
  let reviews = 0;

  const builder = () => document.getElementById("builder");
  const verb = () => builder()?.querySelector("[name=verb]:checked")?.value;
  const parts = (action) => [...(builder()?.querySelectorAll(`.for-${action}`) ?? [])];
  const inputsOf = (action) => parts(action).flatMap((part) => [...part.elements]);
  const offered = () => (builder() ? inputsOf(verb()) : [...table.querySelectorAll("#answer [data-pick]")]);

  function inputFor(pick) {
    const guesses = (FIRST_GUESS[pick.split(":")[0]] ?? []).flatMap(inputsOf);
    return [...offered(), ...guesses].find((input) => input.dataset.pick === pick);
  }

  function paint() {
    const inputs = offered();
    for (const shape of table.querySelectorAll(".board [data-pick]")) {
      const fitting = inputs.filter((input) => input.dataset.pick === shape.dataset.pick);
      shape.classList.toggle("pickable", Boolean(inputFor(shape.dataset.pick)));
      shape.classList.toggle("offered", fitting.length > 0);
      shape.classList.toggle("picked", fitting.some((input) => input.checked));
    }
    builder()?.querySelector(".review").setAttribute("hidden", "");
    builder()?.classList.add("on-the-board");
    const pointer = document.querySelector("[data-points-at]")?.dataset.pointsAt;
    for (const each of document.querySelectorAll(".pointed-at")) each.classList.remove("pointed-at");
    if (pointer && !table.querySelector(".picked")) for (const each of document.querySelectorAll(pointer)) each.classList.add("pointed-at");
  }

  async function review() {
    const form = builder();
    const box = document.getElementById("confirm");
    const mine = ++reviews;
    box.replaceChildren();
    const isWhole = (part) => part.querySelectorAll(":checked").length === Number(part.dataset.needs);
    if (!verb()) return;
    const lacking = parts(verb()).find((part) => !isWhole(part));
    if (lacking) {
      const prompt = Object.assign(document.createElement("p"), { className: "prompt" });
      prompt.textContent = lacking.dataset.prompt;
      return box.append(prompt);
    }
    try {
      const body = new URLSearchParams(new FormData(form));
      const answer = await fetch(form.action, { method: "POST", body, headers: { "X-Part": "confirm" } });
      if (answer.status === 409) return table.dispatchEvent(new Event("outdated"));
      if (!answer.ok) throw new Error(answer.statusText);
      const html = await answer.text();
      if (mine !== reviews) return;
      box.innerHTML = html;
      document.dispatchEvent(new Event("redrawn"));
      const lessons = box.querySelector("[name=lessons]");
      if (lessons) lessons.value = table.querySelector(".lesson button")?.value ?? "";
    } catch {
      form.querySelector(".review").hidden = false;
    }
  }

  function changed(input) {
    if (input.type === "checkbox") {
      ticked = [...ticked.filter((each) => each !== input && each.checked), input];
      const rivals = ticked.filter((each) => each.name === input.name && each.checked);
      if (rivals.length > Number(input.closest(".part").dataset.needs)) rivals[0].checked = false;
    }
    paint();
    document.getElementById("hint")?.remove();
    input.dispatchEvent(new Event("input", { bubbles: true })); // For its draft.
    if (builder()) review();
  }

  table.addEventListener("change", ({ target }) => {
    if (target.closest("#builder, #answer")) changed(target);
  });

  table.addEventListener("reset", ({ target }) => {
    if (target === builder()) setTimeout(() => changed(target.querySelector("fieldset input")));
  });

  table.addEventListener("click", ({ target }) => {
    // A pawn lies on a ship, so the innermost thing that can be chosen wins.
    for (let shape = target.closest(".board [data-pick]"); shape; shape = shape.parentElement.closest("[data-pick]")) {
      const input = inputFor(shape.dataset.pick);
      if (!input) continue;
      if (builder()) builder().querySelector(`[name=verb][value=${input.name.split("-")[0]}]`).checked = true;
      input.checked = input.type === "radio" || !input.checked;
      return changed(input);
    }
  });

  // A crossing with Atlantis asks the action anew. What was chosen is chosen again, if it still can be.
  let earlier = null;
  let played = null;
  table.addEventListener("submit", ({ target }) => target.matches(".proposal") && (played = builder()));
  table.addEventListener("refreshing", () => (earlier = builder() === played ? null : builder()));
  table.addEventListener("refreshed", () => {
    const form = builder();
    if (form && earlier && form !== earlier) {
      const chosen = new FormData(earlier);
      for (const input of form.querySelectorAll("fieldset input")) input.checked ||= chosen.getAll(input.name).includes(input.value);
      ticked = [...form.querySelectorAll("[type=checkbox]:checked")];
      form.querySelector("fieldset input").dispatchEvent(new Event("input", { bubbles: true }));
      review();
    }
    paint();
  });

  // A half-built move that was put back goes on from where it was, unless a hint is on show.
  if (builder()?.matches("[data-restored]")) {
    if (document.getElementById("hint")) for (const input of builder().querySelectorAll(":checked")) input.checked = false;
    ticked = [...builder().querySelectorAll("[type=checkbox]:checked")];
    review();
  }
  paint();
}
