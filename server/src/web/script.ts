/** Copy buttons, and `/` for the search box. The page works without it. */
export const SCRIPT = `
for (const button of document.querySelectorAll(".copyable button")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    const text = button.previousElementSibling;
    // There is no clipboard API on a plain HTTP host.
    const copied = await navigator.clipboard?.writeText(text.textContent).then(() => true, () => false);
    if (!copied) getSelection().selectAllChildren(text);
    button.textContent = copied || document.execCommand("copy") ? "Copied" : "Selected";
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
}
addEventListener("keydown", (event) => {
  const box = document.querySelector("[name=q]");
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === box) return;
  event.preventDefault();
  box.focus();
  box.select();
});
`;
