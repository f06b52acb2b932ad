"""Run beside the generated Python client: a player's life, through its typed calls."""

import sys

from provenance_client import AuthenticatedClient, Client, models
from provenance_client.api.me import (
    change_me,
    create_token,
    delete_me,
    get_me,
    list_my_tables,
    list_my_turns,
)
from provenance_client.api.players import create_player, get_player
from provenance_client.api.tables import join_table

url, table_id = sys.argv[1:]
anyone = Client(url, httpx_args={"trust_env": False})


def signed_in(token):
    return AuthenticatedClient(url, token=token, httpx_args={"trust_env": False})


made = create_player.sync(client=anyone, body=models.NewPlayer(name="Ada"))
first = signed_in(made.token)
change_me.sync(client=first, body=models.ProfileChange(name="Ada L."))
assert get_player.sync(made.player.id, client=anyone).name == "Ada L."
seat = join_table.sync(table_id, client=first, body=models.Joining()).seat

wanted = models.TokenWanted(revoke_others=True)
second = signed_in(create_token.sync(client=first, body=wanted).token)
assert get_me.sync(client=first).status == 401
(view,) = list_my_turns.sync(client=second, wait=30).views
(row,) = list_my_tables.sync(client=second).tables
assert (view.seat, row.my_turn, row.table.seats[seat].player) == (seat, True, made.player.id)
print(delete_me.sync_detailed(client=second).status_code.value)
