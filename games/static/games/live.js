// Keeps a game's page current. At the table, parts marked data-live are replaced.
// The other tabs and the lobby are patched in place. Either way, typing is never lost.
{
  const table = document.querySelector("#tabletop, #tab");
  const contact = document.getElementById("contact");
  let failures = 0;
  let timer;

  function replace(old, fresh) {
    // A part that names its question stays as it is for as long as that question is open.
    const isSame = old.dataset.live ? old.dataset.live === fresh.dataset.live : old.isEqualNode(fresh);
    if (isSame) return;
    for (const open of old.querySelectorAll("details[id][open]")) {
      fresh.querySelector(`#${open.id}`)?.setAttribute("open", "");
    }
    const hadFocus = old.contains(document.activeElement);
    old.replaceWith(fresh);
    if (hadFocus) {
      fresh.tabIndex = -1;
      fresh.focus({ preventScroll: true });
    }
  }

  async function get(address) {
    const answer = await fetch(address, { headers: { "X-Refresh": "1" }, signal: AbortSignal.timeout?.(15_000) });
    if (answer.status === 403 || answer.status === 404) location.assign(table.dataset.page);
    else if (!answer.ok) throw new Error(answer.statusText);
    return answer;
  }

  async function refresh() {
    const answer = await get(table.dataset.page);
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    const fresh = page.getElementById(table.id);
    // The game has started or ended, and this page with it.
    if (!fresh || answer.redirected) return location.assign(table.dataset.page);
    document.title = page.title;
    if (table.id === "tab") table.dispatchEvent(new CustomEvent("patch", { bubbles: true, detail: fresh }));
    else replaceParts(page, fresh);
    document.dispatchEvent(new Event("redrawn"));
  }

  function replaceParts(page, fresh) {
    table.dispatchEvent(new Event("refreshing"));
    for (const part of table.querySelectorAll("[data-live]")) {
      const replacement = page.getElementById(part.id);
      if (replacement) replace(part, replacement);
    }
    delete table.dataset.brisk;
    Object.assign(table.dataset, fresh.dataset);
    const news = table.querySelector("[data-announce]")?.textContent ?? "";
    const announcer = document.getElementById("announcer");
    if (announcer.textContent !== news) announcer.textContent = news;
    table.dispatchEvent(new Event("refreshed"));
  }

  async function hasChanged() {
    if (!table.dataset.pulse) return true; // A lobby has no pulse.
    const pulse = await (await get(table.dataset.pulse)).json();
    return pulse.state !== table.dataset.state || pulse.latest > Number(table.dataset.readAt);
  }

  function sign(state) {
    if (contact.className === state) return;
    contact.className = state;
    contact.textContent = contact.dataset[state] ?? "";
    if (state === "back") setTimeout(() => contact.className === "back" && sign(""), 4000);
  }

  async function poll() {
    clearTimeout(timer);
    try {
      if (await hasChanged()) await refresh();
      failures = 0;
      if (contact.className === "lost") sign("back");
    } catch {
      failures += 1;
      // One lost request is ordinary on a phone.
      if (failures > 1 || !navigator.onLine) sign("lost");
    }
    later();
  }

  function later() {
    const usual = "brisk" in table.dataset ? 1 : table.dataset.pulse ? 4 : 8;
    const seconds = document.hidden ? 60 : failures ? Math.min(20, 3 * failures) : usual;
    clearTimeout(timer);
    timer = setTimeout(poll, 1000 * seconds);
  }

  // A desktop has room for the news unfolded.
  if (matchMedia("(min-width: 54rem)").matches) document.getElementById("latest")?.setAttribute("open", "");
  document.addEventListener("visibilitychange", () => document.hidden || poll());
  table.addEventListener("outdated", poll);
  addEventListener("online", poll);
  addEventListener("offline", poll);
  later();
}
