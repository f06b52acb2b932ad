"""A short game of each kind in the system's Firefox, which Playwright cannot drive."""

from random import Random

import pytest
from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService
from selenium.webdriver.common.by import By

from tests.browser.in_view import WHY_HIDDEN
from tests.browser.tab import DESK, SMALL_PHONE
from tests.harness.client import EASY, HUMAN, ok, play
from tests.harness.processes import need_program, wait_until

pytestmark = pytest.mark.ci


class Window:
    def __init__(self, driver):
        self.driver, self.errors = driver, []
        driver.script.add_javascript_error_handler(self.errors.append)

    def resize(self, size):
        context = self.driver.current_window_handle
        self.driver.browsing_context.set_viewport(context=context, viewport=size)

    def find(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def expect_in_view(self, selector):
        script = f"return [...document.querySelectorAll(arguments[0])].map({WHY_HIDDEN})"
        wait_until(lambda: set(self.driver.execute_script(script, selector)) == {""}, selector)

    def click(self, node):
        centre = "arguments[0].scrollIntoView({block: 'nearest', behavior: 'instant'})"
        self.driver.execute_script(f"arguments[0].focus(); {centre}", node)
        node.click()


@pytest.fixture
def window():
    options = FirefoxOptions()
    options.binary_location = need_program("firefox-esr", "firefox")
    options.enable_bidi = True
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    # Given both programs, Selenium downloads neither.
    with Firefox(options, FirefoxService(need_program("geckodriver"))) as driver:
        yield Window(driver)


@pytest.mark.parametrize(
    ("game", "options", "size"),
    [
        ("masterpiece", {}, DESK),
        ("stolen-paintings", {"hourglass_seconds": 600}, SMALL_PHONE),
        ("gallerist", {"round_limit": 5}, SMALL_PHONE),
    ],
    ids=["masterpiece", "stolen-paintings", "gallerist"],
)
def test_a_game_is_played_to_its_end(window, service, api, game, options, size):
    (me,) = api.seated(game, [HUMAN, EASY], seed="firefox", options=options)
    rng, moves = Random(1), 0
    window.resize(size)
    window.driver.get(f"{service.url}/web/icon.svg")
    window.driver.execute_script("localStorage['provenance.guides'] = false")
    window.driver.get(f"{service.url}/#/table/{me.id}?seat={me.token}")
    last_line = ".feed" if size is DESK else ".turn"

    while decision := me.until(lambda view: view["decision"] or view["result"])["decision"]:
        wait_until(lambda: window.find(f"[data-decision='{decision['id']}']"), "the question")
        wait_until(lambda: len(me.view()["waiting_for"]) == 1, "AI to have moved")
        window.expect_in_view(f"{last_line} [data-event='{me.table()['version']}']")
        if window.find(".offer-foot > *"):
            window.expect_in_view(".offer-foot > *")
        vary = decision["offers"][0].get("vary", {})
        if vary.get("kind") == "pick":
            for member in list(dict.fromkeys(vary["must"] + vary["from"]))[: vary["max"]]:
                window.click(window.find(".exhibit[aria-pressed]")[vary["from"].index(member)])
        offers = window.find(".question .offer:not(details:not([open]) *)")
        window.click(rng.choice(offers))
        wait_until(lambda: not window.find(f"[data-decision='{decision['id']}']"), "the move")
        for confirm in window.find(".draft-bar .confirm"):
            window.click(confirm)
            wait_until(lambda: not window.find(".draft-bar"), "the draft to be played")
        moves += 1

    window.expect_in_view(".result .winner")
    assert moves >= 5 and window.errors == []
    assert not window.find("#old-browser")[0].is_displayed()


def test_each_gzipped_update_is_read_as_soon_as_it_is_sent(window, service, api):
    players = api.seated("gallerist")
    me = players[0]
    window.driver.get(service.url)
    window.driver.execute_script(
        """import("/web/lib/stream.js").then(({ Follower }) => new Follower(...arguments, {
            update: ({ view }) => (window.reached = view.version), link() {}, refused() {},
        }))""",
        me.id,
        me.token,
    )

    def has_it():
        return window.driver.execute_script("return window.reached") == me.table()["version"]

    wait_until(has_it, "the first update")
    for step in range(12):
        play(players, moves=1) if step % 3 else ok(me.post("messages", {"text": "Hello"}))
        wait_until(has_it, "the update, before any heartbeat could push it out", seconds=5)
