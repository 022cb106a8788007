"""The page that checks a shuffle, as a player uses it."""

from importlib.resources import files
from pathlib import Path

PAGE = Path(str(files("cardbot.matches") / "verify.html"))

_ENTER = """([id, text]) => {
    const box = document.getElementById(id);
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
}"""
_FOLLOW = """(query) => new Promise((changed) => {
    addEventListener("hashchange", () => changed(), { once: true });
    location.hash = query;
})"""
_READ = """async () => {
    while (document.querySelector("[aria-busy=true]")) await new Promise((go) => setTimeout(go));
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const rows = (id) => Object.fromEntries(all(`#${id} [role=group]`).map((row) => [
        row.ariaLabel, all("[role=img]", row).map((card) => card.ariaLabel),
    ]));
    const problem = document.querySelector("[role=alert]").textContent;
    return document.getElementById("result").hidden ? { problem } : {
        problem,
        deal: rows("deal"),
        seals: all("#chain code").map((seal) => seal.textContent),
        cuts: all("#chain bdi").map((cut) => cut.textContent),
        verdict: document.querySelector("[role=status]").textContent,
    };
}"""


class VerifyPage:
    """Each action returns what the page then shows. Boxes are filled by script, which is quick."""

    def __init__(self, page, expect):
        self.page, self.expect = page, expect

    def open(self, query=""):
        self.page.goto("about:blank")
        self.page.goto(f"{PAGE.as_uri()}#{query}")
        return self.read()

    def read(self):
        return self.page.evaluate(_READ)

    def paste(self, text):
        self.page.evaluate(_ENTER, ["pasted", text])
        return self.read()

    def follow(self, query):
        self.page.evaluate(_FOLLOW, query)
        return self.read()

    def choose(self, content):
        file = {"name": "receipt.json", "mimeType": "application/json", "buffer": content}
        self.page.get_by_label("Choose the receipt's file").set_input_files(file)
        return self.read()

    def note(self, seal):
        self.page.evaluate(_ENTER, ["noted", seal])
        return self.read()["verdict"]

    def shows_cards(self, within, title, names):
        cards = within.get_by_role("group", name=title).get_by_role("img")
        self.expect(cards).to_have_count(len(names))
        for place, name in enumerate(names):
            self.expect(cards.nth(place)).to_have_accessible_name(name)
