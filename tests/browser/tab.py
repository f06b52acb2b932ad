"""One browser with one page, in the words of a player."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.harness.client import Visitor, ok
from tests.harness.processes import wait_until

PATIENCE_MS = 60_000  # Only keeps a fault from hanging the run.
DESK = {"width": 1440, "height": 900}
LAPTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 600}
TO_THE_BOTTOM = "scrollTo(0, document.body.scrollHeight)"
# The player has turned guides off, whatever else is stored, until `Tab.as_newcomer`.
NO_GUIDES = """{
    const getItem = Storage.prototype.getItem;
    Storage.prototype.getItem = function (key) {
        const off = key === "provenance.guides" && !sessionStorage.newcomer;
        return off ? "false" : getItem.call(this, key);
    };
}"""
# Chromium tells the page before it stops requests, and lets a stream that opens between the two
# run on. So the page is told again, once a request has failed.
ONCE_CUT_OFF = """async () => {
    while (await fetch("/healthz", {cache: "no-store"}).catch(() => null));
    dispatchEvent(new Event("offline"));
}"""


class Tab:
    def __init__(self, browser, **settings):
        context = browser.new_context(**{"viewport": DESK, "reduced_motion": "reduce"} | settings)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(NO_GUIDES)
        self.page = context.new_page()
        self.page.on("console", self._hear)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", self._note)
        self.find = self.page.locator
        self.question = self.find(".question[aria-busy=false]")
        self.feed = self.find(".feed")

    def begin(self, url):
        self.url, self.errors, self.moves, self._failures_expected = url, [], [], False
        return self

    def clear(self):
        """Forget everything. The page stays loaded unless a test has meddled with its requests."""
        if self.page.url.startswith(self.url):
            self.page.evaluate("sessionStorage.clear()")
            self.page.evaluate("localStorage.clear(); location.hash = '#/between-tests'")
            expect(self.find("h1")).to_have_text("Nothing hangs here")
        if self._failures_expected:
            self.page.unroute_all()
            self.reconnect()
            self.page.goto("about:blank")
        if self.page.viewport_size != DESK:
            self.page.set_viewport_size(DESK)

    def as_newcomer(self):
        """Be guided and briefed, as on a first visit."""
        self.open().page.evaluate("sessionStorage.newcomer = true")
        return self

    def intercept(self, pattern, handler, **options):
        self.expect_failed_requests()
        self.page.route(pattern, handler, **options)

    def _hear(self, message):
        excused = self._failures_expected and message.text.startswith("Failed to load resource")
        # The page previews offers by itself, and a test may answer their decision meanwhile.
        excused |= message.location["url"].endswith("/previews") and " 409 " in message.text
        if message.type == "error" and not excused:
            self.errors.append(f"{message.text} ({message.location['url']})")

    def _note(self, request):
        if urlsplit(request.url).hostname != urlsplit(self.url).hostname:
            self.errors.append(f"A request to another host: {request.url}")
        if request.url.endswith("/commands"):
            self.moves.append(request)

    def expect_failed_requests(self):
        """Chromium itself logs each request that is refused or cut off."""
        self._failures_expected = True

    def cut_off(self):
        self.expect_failed_requests()
        self.page.context.set_offline(True)
        self.page.evaluate(ONCE_CUT_OFF)

    def reconnect(self):
        self.page.context.set_offline(False)

    def open(self, link=""):
        self.page.goto(f"{self.url}/{link}")
        return self

    def visit(self, visitor):
        """Open a table, by its private link if the visitor has a seat."""
        private = "" if visitor.seat is None else f"?seat={visitor.token}"
        self.open(f"#/table/{visitor.id}{private}")
        self.catch_up(visitor)
        return self

    def catch_up(self, visitor):
        """To the table's version, or beyond it if an AI seat moves meanwhile."""
        version = visitor.table()["version"]
        wait_until(
            lambda: int(self.find("main").get_attribute("data-version") or 0) >= version,
            f"the page to reach version {version}",
        )

    def visitor(self, api):
        """This browser's place at the table that it shows."""
        expect(self.find("main.table:not(.replay)")).to_be_visible()
        table_id = re.search(r"#/table/(\w+)", self.page.url)[1]
        kept = self.page.evaluate(f"JSON.parse(localStorage['provenance.table.{table_id}'])")
        visitor = Visitor(api, table_id, kept.get("token"))
        visitor.seat = visitor.view()["seat"]
        return visitor

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label)

    def asked(self):
        """Wait for a decision or for the end, and say whether it is a decision."""
        self.question.or_(self.find(".result")).wait_for(state="attached")
        return not self.find(".result").count()

    def step(self, act):
        """Do something that changes the question, and wait until the page has moved on."""
        decision = self.question.get_attribute("data-decision")
        act()
        self.find(f"[data-decision='{decision}']").wait_for(state="detached")

    def answer(self, act):
        """Answer the decision at the table: if that only makes a draft, confirm it."""
        self.step(act)
        if self.find(".draft-bar").count():
            self.step(lambda: self.find(".draft-bar .confirm").press("Enter"))


def follow_hints(players, until):
    """Play sensibly, and give the first player whose view passes the check."""
    view = players[0].view()
    while True:
        player = players[view["waiting_for"][0]]
        view = player.view()
        if until(view):
            return player
        view = ok(player.move(view["decision"], ok(player.get("hint"))["command"]))["view"]


def asked_for(kind):
    return lambda view: view["decision"]["kind"] == kind
