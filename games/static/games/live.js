// Keeps a game's page current. Only parts marked data-live are replaced, so typing is never lost.
{
  const table = document.getElementById("tabletop");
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

  async function refresh() {
    const answer = await fetch(table.dataset.page);
    if (answer.status === 403) return location.assign(table.dataset.page);
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    const fresh = page.getElementById("tabletop");
    table.dispatchEvent(new Event("refreshing"));
    for (const part of table.querySelectorAll("[data-live]")) {
      const replacement = page.getElementById(part.id);
      if (replacement) replace(part, replacement);
    }
    delete table.dataset.brisk;
    Object.assign(table.dataset, fresh.dataset);
    document.title = page.title;
    const news = table.querySelector("[data-announce]")?.textContent ?? "";
    const announcer = document.getElementById("announcer");
    if (announcer.textContent !== news) announcer.textContent = news;
    table.dispatchEvent(new Event("refreshed"));
  }

  async function poll() {
    clearTimeout(timer);
    try {
      const pulse = await (await fetch(table.dataset.pulse)).json();
      if (pulse.state !== table.dataset.state || pulse.latest > Number(table.dataset.readAt)) await refresh();
      failures = 0;
    } catch {
      failures += 1;
    }
    later();
  }

  function later() {
    const seconds = document.hidden ? 60 : failures ? Math.min(60, 3 * failures) : "brisk" in table.dataset ? 1 : 4;
    clearTimeout(timer);
    timer = setTimeout(poll, 1000 * seconds);
  }

  // A desktop has room for the news unfolded.
  if (matchMedia("(min-width: 54rem)").matches) document.getElementById("latest")?.setAttribute("open", "");
  document.addEventListener("visibilitychange", () => document.hidden || poll());
  table.addEventListener("outdated", poll);
  later();
}
