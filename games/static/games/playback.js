// Plays the story on the board, line by line: what was missed on arrival, and then each move as it comes.
// It only shows again what the page has already, so without it nothing is lost.
{
  const table = document.getElementById("tabletop");
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const KEY = `tortuga-played ${location.pathname.split("/").slice(0, 5).join("/")}`;
  const WHOLE_MS = 16_000; // A long absence is told faster, and takes no longer than this.
  const byId = (id) => document.getElementById(id);
  const lines = () => [...table.querySelectorAll("#story li")];
  const isOver = () => Boolean(table.querySelector(".result"));
  const version = (line) => Number(line.dataset.version);
  const said = (line) => Number(line.dataset.said ?? 0);
  const shapes = (board, kind) => [...board.querySelectorAll(`[data-pick^="${kind}"]`)];
  const corner = (pawn) => ["x", "y"].map((axis) => pawn.querySelector(".rim").getAttribute(axis));
  const holdName = (hold) => `${hold.parentElement.dataset.pick} ${hold.dataset.pick}`;
  let queue = [];
  let playing = null; // Its caption, its past boards, and the timer of its next line.
  let before, wasOver;

  // The last move and the last message that this browser has played.
  let played = [Number(byId("story").dataset.firstNew) - 1, Infinity];
  try {
    const [move, message] = JSON.parse(localStorage.getItem(KEY));
    played = [Math.max(move, played[0]), message];
  } catch {
    // A first visit, or storage is off.
  }

  function takeNew() {
    const isNew = (line) => version(line) > played[0] || said(line) > played[1];
    const found = lines().filter((line) => isNew(line) && !line.matches(".own"));
    played = [parseInt(table.dataset.state), Math.max(Number.isFinite(played[1]) ? played[1] : 0, ...lines().map(said))];
    try {
      localStorage.setItem(KEY, JSON.stringify(played));
    } catch {
      // Then a reload plays it again.
    }
    return found;
  }

  function survey(board) {
    return {
      pawns: new Map(shapes(board, "seat:").map((pawn) => [pawn.dataset.pick, corner(pawn)])),
      holds: new Map(shapes(board, "nation:").map((hold) => [holdName(hold), hold.textContent])),
    };
  }

  function glow(shape) {
    shape.classList.add("glowing");
    shape.addEventListener("animationend", () => shape.classList.remove("glowing"));
  }

  function slide(pawn, from) {
    const [x, y] = corner(pawn).map((to, axis) => from[axis] - to);
    if (!x && !y) return;
    // It crosses ships and the island, so for the trip it is drawn last.
    const home = pawn.parentElement;
    pawn.ownerSVGElement.append(pawn);
    const trip = pawn.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, { duration: 800, easing: "ease-in-out" });
    const arrive = () => {
      table.removeEventListener("refreshing", arrive);
      trip.cancel();
      home.append(pawn);
    };
    trip.onfinish = arrive;
    table.addEventListener("refreshing", arrive); // The next board is made from this one's shapes.
  }

  function showChanges(board, from) {
    for (const pawn of shapes(board, "seat:")) slide(pawn, from.pawns.get(pawn.dataset.pick));
    for (const hold of shapes(board, "nation:")) if (from.holds.get(holdName(hold)) !== hold.textContent) glow(hold);
  }

  // The board after that move lies over today's.
  function showBoard(after) {
    const next = playing.boards.find((board) => version(board) === after);
    if (!next || next === playing.board) return;
    const from = playing.board && survey(playing.board);
    playing.board?.remove();
    byId("board").append((playing.board = next));
    if (from) showChanges(next, from);
  }

  function stop() {
    clearTimeout(playing?.timer);
    playing?.board?.remove();
    playing?.caption.remove();
    [playing, queue] = [null, []];
    document.body.classList.remove("playing");
  }

  function step() {
    const line = queue.shift();
    if (!line) return stop();
    showBoard(version(line));
    playing.caption.firstChild.replaceChildren(line.cloneNode(true));
    const touched = line.dataset.touches?.split(" ") ?? [];
    for (const shape of shapes(playing.board ?? byId("board"), "s")) if (touched.includes(shape.dataset.pick)) glow(shape);
    const toRead = Math.min(4000, 900 + 30 * line.querySelector("p > span").textContent.length);
    const hurry = Math.min(1, WHOLE_MS / (2200 * playing.count));
    playing.timer = setTimeout(step, Math.max(900, toRead * hurry) + 450 * line.querySelectorAll(".vote-card").length);
  }

  async function pastBoards(since) {
    try {
      const answer = await fetch(`${byId("story").dataset.boards}?since=${since}`, { signal: AbortSignal.timeout(2000) });
      return [...new DOMParser().parseFromString(await answer.text(), "text/html").querySelectorAll(".past")];
    } catch {
      return []; // Then the lines are told over today's board.
    }
  }

  async function play(told, fromThePast) {
    if (!told.length || still.matches) return;
    queue.push(...told.map((line) => line.cloneNode(true)));
    if (playing) return (playing.count = Math.max(playing.count, 2 * queue.length));
    const caption = Object.assign(document.createElement("div"), { className: "caption" });
    const skip = Object.assign(document.createElement("button"), { className: "small", textContent: byId("story").dataset.skip });
    caption.append(Object.assign(document.createElement("ol"), { className: "plain log", ariaHidden: "true" }), skip);
    const mine = (playing = { caption, boards: [], count: told.length });
    document.body.classList.add("playing");
    const since = Math.max(0, version(told[0]) - 1);
    if (fromThePast && byId("story").dataset.boards) mine.boards = await pastBoards(since);
    if (playing !== mine) return;
    showBoard(since);
    byId("board").append(caption);
    step();
  }

  function markNew(told) {
    for (const line of told) line.classList.add("new");
    byId("play-again").hidden = still.matches || !lines().length;
  }

  function catchUp(fromThePast) {
    if (document.hidden) return;
    const told = takeNew();
    markNew(told);
    play(told, fromThePast || new Set(told.map(version)).size > 2);
  }

  // Any touch on the table skips the rest, and does nothing else.
  table.addEventListener("click", (event) => {
    if (event.target.closest("#play-again")) {
      stop();
      scrollTo(0, 0);
      return play(lines().slice(-12), true);
    }
    if (playing && event.target.closest(".past, .caption")) event.stopPropagation();
    if (event.target.closest(".stage")) stop();
  }, true);
  addEventListener("keydown", ({ key }) => key === "Escape" && stop());

  table.addEventListener("refreshing", () => {
    if (playing?.board) stop();
    before = survey(byId("board"));
    wasOver = isOver();
  });
  table.addEventListener("refreshed", () => {
    if (isOver() && !wasOver) scrollTo(0, 0);
    if (!still.matches && !document.hidden) showChanges(byId("board"), before);
    catchUp(false);
  });
  document.addEventListener("visibilitychange", () => catchUp(true));
  catchUp(true);
}
