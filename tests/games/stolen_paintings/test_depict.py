from msgspec import structs

from games.model import Deck
from games.stolen_paintings import GAME
from games.stolen_paintings.commands import Mark
from games.testing.play import NAMES
from tests.games.stolen_paintings.table import DECK, Table


def screen(table, seat):
    return "\n".join(GAME.depict(table.view(seat), NAMES[:3], seat))


def titles(table, paintings):
    return [table.state.paintings[painting].title for painting in paintings]


def test_the_terminal_shows_the_exhibition_by_titles_numbered_as_in_the_thiefs_offer():
    table = Table()
    shown = screen(table, table.detectives[0])

    pick = table.all_ready().offer(table.thief).vary

    assert pick.labels == titles(table, pick.pool)
    assert all(f" {place}. {title}" in shown for place, title in enumerate(pick.labels, 1))


def test_a_long_title_is_wrapped_and_never_cut():
    long = tuple(structs.replace(p, title=f"{'Very ' * 30}Long {p.id}") for p in DECK.paintings)
    table = Table(deck=Deck("long", long))

    shown = screen(table, 0)

    assert max(map(len, shown.splitlines())) <= 80
    assert all(title in " ".join(shown.split()) for title in titles(table, table.state.round.grid))


def test_a_detective_sees_the_numbered_row_and_then_which_numbers_were_right():
    table = Table().show_row({2, 7})
    first, second = table.detectives
    row = titles(table, table.state.round.row)
    table.play(first, Mark([2]))
    during = screen(table, second)

    table.play(second, Mark([1]))

    assert table.state.phase == "reveal"
    assert all(f"{number}. {title}\n" in during for number, title in enumerate(row, 1))
    assert "has marked" in during and "right" not in during
    assert f"7. {row[6]}  <- right" in screen(table, second)
