{% load static %}// Shows notices. It caches nothing, so no secret stays on the device.
const LINGER = 4000;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// Every push must show something: Safari ends a subscription whose pushes do not.
self.addEventListener("push", (event) => {
  let notice = { title: "Tortuga", url: "{% url 'app' %}", tag: "tortuga" };
  try {
    notice = { ...notice, ...event.data.json() };
  } catch {}
  const isOver = Boolean(notice.is_over);
  const shown = self.registration.showNotification(notice.title, {
    body: notice.body,
    tag: notice.tag,
    icon: "{% static 'games/icon-192.png' %}",
    badge: "{% static 'games/icon-badge.png' %}",
    data: { url: notice.url, isOver },
    silent: isOver || null,
    renotify: !isOver,
  });
  event.waitUntil(shown);
  // After the event has ended, which is when the browser looks for a notice.
  if (isOver) shown.then(() => setTimeout(closeIfOver, LINGER, notice.tag));
});

async function closeIfOver(tag) {
  for (const each of await self.registration.getNotifications({ tag })) {
    if (each.data.isOver) each.close();
  }
}

// The browser has dropped or replaced its subscription. A cookie tells the site which it was.
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew()));

async function renew() {
  const tell = (facts) => fetch("{% url 'renew_push' %}", { method: "POST", body: new URLSearchParams(facts) });
  const { key } = await (await tell({})).json();
  if (!key) return;
  const fresh = await self.registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { endpoint, keys } = fresh.toJSON();
  await tell({ endpoint, ...keys });
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openSeat(new URL(event.notification.data.url, location).href));
});

async function openSeat(address) {
  const seat = new URL("..", address).href;
  const windows = await self.clients.matchAll({ type: "window" });
  // That page keeps itself current, and may hold something half typed.
  const open = windows.find((each) => each.url.split(/[?#]/)[0] === seat);
  return open ? open.focus() : self.clients.openWindow(address);
}
