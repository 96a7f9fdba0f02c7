// The lobby's join link goes to the device's share sheet, or else to the clipboard.
{
  const link = document.getElementById("join-link");
  const button = document.querySelector("#share button");

  async function copy() {
    getSelection().selectAllChildren(link);
    // A site without HTTPS has no clipboard. If all fails, the link is at least selected.
    const isCopied = await navigator.clipboard?.writeText(link.textContent).then(() => true, () => false);
    if (isCopied || document.execCommand("copy")) button.textContent = button.dataset.copied;
  }

  function share() {
    navigator.share({ title: button.dataset.title, url: link.textContent }).catch((error) => error.name === "AbortError" || copy());
  }

  if (button) {
    if (!navigator.share) button.textContent = button.dataset.copy;
    button.addEventListener("click", navigator.share ? share : copy);
    button.hidden = false;
  }
}
