/** Opens the playground, and gives the things that a user does with it. */
export async function openPlayground(visit, query = {}, options = {}) {
  const page = await visit(`playground.html?${new URLSearchParams(query)}`, options);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const editor = page.getByRole("textbox", { name: "Script" });
  const verdict = async () => {
    await button("Run").waitFor();
    return page.getByRole("status").textContent();
  };
  await page.getByRole("img", { name: "The garden plan" }).waitFor();
  return {
    page,
    button,
    editor,
    verdict,
    async run() {
      await button("Run").click();
      return verdict();
    },
    async write(source) {
      await editor.press("ControlOrMeta+a");
      await page.keyboard.insertText(source);
    },
    limit: (name, label) => page.getByLabel(`${name} limit`).selectOption({ label }),
    gauge: (name) => page.getByRole("meter", { name }).getAttribute("aria-valuetext"),
    output: () => page.locator(".log").innerText(),
    entities: async () => parseInt(await page.locator(".plan small").textContent()),
    drawing: () => page.locator(".plan img").evaluate(async ({ src }) => (await fetch(src)).text()),
  };
}
