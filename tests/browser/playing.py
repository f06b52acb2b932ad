"""A game played by clicks, which checks at every step that what matters is in view."""

from tests.browser.in_view import expect_in_view, in_view
from tests.harness.client import ok

DECLINING = {"pass", "skip_action", "finish_turn", "decline_kick_out", "keep_tickets"}
# Events that change what a seat owns.
TRADES = {"auction_won", "painting_bought", "painting_sold", "painting_inherited", "work_bought"}


class Evening:
    """The first player is at the browser. The others follow their hints, one move at a time."""

    def __init__(self, tab, players, rng):
        self.tab, self.players, self.me, self.rng = tab, players, players[0], rng
        self.moves = self.declines = self.trades = 0

    def play(self, events=None):
        """Play to the end, or past so many events. Gives the last view."""
        self.tab.visit(self.me)
        view = self.me.view()
        while view["status"] == "playing" and not (events and view["version"] > events):
            if mine := view["decision"]:
                self._check_offers(mine)
                self.tab.answer(lambda: self._choose(mine))
                self.moves += 1
            else:
                rival = self.players[view["waiting_for"][0]]
                ok(rival.move(command=ok(rival.get("hint"))["command"]))
            news, view = self.me.events(after=view["version"]), self.me.view()
            self.tab.catch_up(self.me)
            if view["status"] == "playing":
                self._check_news(news, bool(mine))
        return view

    def _check_news(self, events, my_move):
        find = self.tab.find
        docked = self.tab.page.viewport_size["width"] < 641
        expect_in_view(
            find(f"{'.turn' if docked else '.feed'} [data-event='{events[-1]['version']}']")
        )
        for event in events:
            data = event["data"]
            if data["type"] in TRADES and self.me.seat in (data["seat"], data.get("seller")):
                expect_in_view(find(f".news [data-event='{event['version']}']"))
                self.trades += 1
        if my_move:
            lines = [find(f".news [data-event='{event['version']}']") for event in events]
            # A new round's wall shows on the board, and needs all the room.
            new_round = any(event["data"]["type"] == "round_began" for event in events)
            assert new_round or any(map(in_view, lines)), [event["text"] for event in events]

    def _check_offers(self, decision):
        tab = self.tab
        for offer in decision["offers"]:
            if offer["command"]["type"] in DECLINING:
                opening_words = " ".join(offer["label"].split(":")[0].split()[:2])
                expect_in_view(tab.find(".question .offer", has_text=opening_words).last)
                self.declines += 1
        offers = tab.find(".offer-list .offer:visible")
        if offers.count() and not in_view(offers):
            expect_in_view(tab.find(".more"))

    def _choose(self, decision):
        tab = self.tab
        vary = decision["offers"][0].get("vary")
        if vary and vary["kind"] == "pick":
            spare = [one for one in vary["from"] if one not in vary["must"]]
            self.rng.shuffle(spare)
            for member in [*vary["must"], *spare][: vary["max"]]:
                tab.find(".exhibit[aria-pressed]").nth(vary["from"].index(member)).click()
        folded = tab.find(".question details:not([open]) summary")
        if folded.count():
            folded.first.click()
        offers = tab.find(".question .offer:visible")
        offers.nth(self.rng.randrange(offers.count())).click()
        # A move that loses something asks first.
        if tab.find("dialog").count():
            tab.find("dialog .primary").click()
