// Shows moves on the board as they come. It reads only what everyone at the table can see.
{
  const table = document.getElementById("tabletop");
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const CAPTION_MS = 4000;
  let before;

  const shapes = (kind) => [...table.querySelectorAll(`.board [data-pick^="${kind}"]`)];
  const version = () => parseInt(table.dataset.state);
  const corner = (pawn) => ["x", "y"].map((axis) => pawn.querySelector(".rim").getAttribute(axis));
  const holdName = (hold) => `${hold.parentElement.dataset.pick} ${hold.dataset.pick}`;

  function survey() {
    return {
      version: version(),
      pawns: new Map(shapes("seat:").map((pawn) => [pawn.dataset.pick, corner(pawn)])),
      holds: new Map(shapes("nation:").map((hold) => [holdName(hold), hold.textContent])),
    };
  }

  function slide(pawn, from) {
    const [x, y] = corner(pawn).map((to, axis) => from[axis] - to);
    if (!x && !y) return;
    // It crosses ships and the island, so for the trip it is drawn last.
    const home = pawn.parentElement;
    pawn.ownerSVGElement.append(pawn);
    const trip = pawn.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, { duration: 900, easing: "ease-in-out" });
    const arrive = () => {
      table.removeEventListener("refreshing", arrive);
      trip.cancel();
      home.append(pawn);
    };
    trip.onfinish = arrive;
    table.addEventListener("refreshing", arrive); // The next board is made from this one's shapes.
  }

  function glow(shape) {
    shape.classList.add("glowing");
    shape.addEventListener("animationend", () => shape.classList.remove("glowing"));
  }

  function caption(words) {
    table.querySelector(".caption")?.remove();
    const line = Object.assign(document.createElement("p"), { className: "caption", textContent: words, ariaHidden: "true" });
    table.append(line);
    setTimeout(() => line.remove(), CAPTION_MS);
  }

  table.addEventListener("refreshing", () => (before = survey()));
  table.addEventListener("refreshed", () => {
    if (still.matches || document.hidden || version() === before.version) return;
    for (const pawn of shapes("seat:")) slide(pawn, before.pawns.get(pawn.dataset.pick));
    for (const hold of shapes("nation:")) if (before.holds.get(holdName(hold)) !== hold.textContent) glow(hold);
    const cues = [...table.querySelectorAll("#cues li")].filter((cue) => Number(cue.dataset.version) > before.version);
    const touched = cues.flatMap((cue) => cue.dataset.glow.split(" "));
    for (const slot of shapes("slot:")) if (touched.includes(slot.dataset.pick)) glow(slot);
    const told = cues.sort((a, b) => a.dataset.weight - b.dataset.weight).at(-1);
    if (told) caption(told.textContent);
  });
}
