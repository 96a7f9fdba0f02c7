// The control for notices. On the table it is only an offer, which goes once it has been answered.
{
  const card = document.getElementById("push");
  const problem = card.querySelector("[data-problem]");
  const { post, renew, worker, tag } = card.dataset;
  const isOffer = "offer" in card.dataset;
  const canPush = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
  const DECLINED = "push-declined";

  class Refusal extends Error {}

  function show(state) {
    for (const part of card.querySelectorAll("[data-when]")) {
      part.hidden = !part.dataset.when.split(" ").includes(state);
    }
    card.hidden = false;
  }

  async function tell(wish, subscription, to = post) {
    const { endpoint = "", keys = {} } = subscription?.toJSON() ?? {};
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const csrfmiddlewaretoken = document.querySelector("[name=csrfmiddlewaretoken]").value;
    const body = new URLSearchParams({ wish, endpoint, ...keys, zone, csrfmiddlewaretoken });
    const answer = await fetch(to, { method: "POST", body });
    const facts = await answer.json();
    if (!answer.ok) throw new Refusal(facts.detail);
    return facts;
  }

  async function current() {
    return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  }

  // A browser hands out the same subscription again, even a dead one, until that is ended.
  async function subscribe() {
    await navigator.serviceWorker.register(worker);
    const { pushManager } = await navigator.serviceWorker.ready;
    const old = await pushManager.getSubscription();
    const { key, has_lapsed } = await tell("key", old);
    const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
    const oldKey = old?.options?.applicationServerKey;
    if (has_lapsed || (oldKey && String(new Uint8Array(oldKey)) !== String(bytes))) await old.unsubscribe();
    return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
  }

  async function turnOn() {
    // First of all: Safari asks only straight after a tap.
    const permission = await Notification.requestPermission();
    if (permission !== "granted") return permission === "denied" ? "denied" : "off";
    await tell("on", await subscribe());
    return "on";
  }

  // The browser keeps its subscription, which other games may be using.
  async function turnOff() {
    await tell("off", await current());
    return "off";
  }

  async function closeNotices() {
    const registration = await navigator.serviceWorker.getRegistration();
    const all = (await registration?.getNotifications()) ?? [];
    const ours = all.filter((each) => [tag, `${tag}-news`].includes(each.tag));
    for (const each of ours) each.close();
    return ours.length > 0;
  }

  async function findState() {
    if (!isSecureContext) return "insecure";
    if (!canPush) return navigator.standalone === false ? "iphone" : "unable";
    if (Notification.permission === "denied") return "denied";
    if (Notification.permission !== "granted") return "off";
    const isRead = isOffer && !document.hidden;
    if (isRead) await closeNotices();
    const { is_on, must_renew } = await tell(isRead ? "seen" : "look", await current());
    if (!must_renew) return is_on ? "on" : "off";
    localStorage.removeItem(DECLINED); // If this fails, the button must show.
    const fresh = await subscribe();
    await tell("renew", fresh, renew);
    return (await tell("look", fresh)).is_on ? "on" : "off";
  }

  async function tidy() {
    if (!document.hidden && (await closeNotices())) await tell("seen", await current());
  }

  card.addEventListener("click", async ({ target }) => {
    if (!target.matches("button")) return;
    if (target.value === "hide") {
      card.hidden = true;
      return localStorage.setItem(DECLINED, "1");
    }
    problem.hidden = target.disabled = true;
    try {
      show(await (target.value === "on" ? turnOn() : turnOff()));
    } catch (error) {
      problem.textContent = error instanceof Refusal ? error.message : problem.dataset.problem;
      problem.hidden = false;
    }
    target.disabled = false;
    card.querySelector("button:not([hidden])")?.focus();
  });

  findState()
    .catch(() => "off")
    .then((state) => {
      if (!isOffer || (["off", "iphone"].includes(state) && !localStorage.getItem(DECLINED))) show(state);
    });

  if (isOffer && canPush) {
    const quietly = () => tidy().catch(() => {});
    document.addEventListener("visibilitychange", quietly);
    document.getElementById("tabletop").addEventListener("refreshed", quietly);
  }
}
