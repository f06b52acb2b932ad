"""A projection of one's own: it follows the feed into SQLite, and prints figures of finished games.

python statistics_site.py URL FILE           catches up, prints, and ends
python statistics_site.py URL FILE --follow  goes on, and prints again after each game

It may be killed at any moment, since each page's rows and its cursor are one transaction. It sees
the listed tables, or all of them if PROVENANCE_OPERATOR_KEY is set.
"""

import argparse
import json
import os
import sqlite3
import sys
import time

import httpx

SCHEMA = """
CREATE TABLE IF NOT EXISTS checkpoint (one PRIMARY KEY, feed, records);
CREATE TABLE IF NOT EXISTS tables (id PRIMARY KEY, version);
CREATE TABLE IF NOT EXISTS titles (table_id, painting, title, PRIMARY KEY (table_id, painting));
CREATE TABLE IF NOT EXISTS sales (table_id, painting, price);
CREATE TABLE IF NOT EXISTS results (table_id, game, seats, seat, share);
"""
WINS = """SELECT game, seats, seat, avg(share), count(*) FROM results
GROUP BY game, seats, seat ORDER BY game, seats, seat"""
DEAREST = """SELECT title, max(price), count(*) FROM sales JOIN titles USING (table_id, painting)
WHERE table_id IN (SELECT table_id FROM results) GROUP BY title ORDER BY 2 DESC, 1 LIMIT 10"""
TRIES = 10


class HistoryChanged(Exception):
    """Our cursor is too old, or the service has lost what it once told us."""


def get(api, path, **params):
    """None for a table that has been deleted."""
    for attempt in range(TRIES):
        pause = min(0.1 * 2**attempt, 10)
        try:
            reply = api.get(path, params=params)
        except httpx.TransportError:
            time.sleep(pause)
            continue
        if reply.status_code == 429 or reply.is_server_error:
            time.sleep(float(reply.headers.get("Retry-After", pause)))
        elif reply.is_success:
            return reply
        elif reply.status_code == 409 and reply.json()["code"] == "history_changed":
            raise HistoryChanged
        elif reply.status_code == 404 and path.startswith("/tables/"):
            return None
        else:
            sys.exit(reply.text)
    sys.exit("The service does not answer.")


def version_of(db, table):
    row = db.execute("SELECT version FROM tables WHERE id = ?", [table]).fetchone()
    return row[0] if row else 0


def fold(db, table, game, events):
    """Takes (version, event) in order, and passes over those that it has had."""
    known = version_of(db, table)
    for version, event in events:
        if version <= known:
            continue
        known = version
        match game, event["type"]:
            case _, "game_finished":
                winners, seats = event["result"]["winners"], len(event["result"]["scores"])
                for seat in range(seats):
                    share = 1 / len(winners) if seat in winners else 0
                    row = table, game, seats, seat, share
                    db.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?)", row)
            case "masterpiece", "masterpiece_set_up":
                rows = [(table, one["id"], one["title"]) for one in event["paintings"]]
                db.executemany("INSERT INTO titles VALUES (?, ?, ?)", rows)
            case "masterpiece", "auction_won" | "painting_bought":
                row = table, event["painting"], event["price"]
                db.execute("INSERT INTO sales VALUES (?, ?, ?)", row)
    db.execute("REPLACE INTO tables VALUES (?, ?)", [table, known])


def numbered(events):
    return [(event["version"], event["data"]) for event in events]


def take_item(api, db, item):
    """A game that was under way when we began has a start that we must fetch."""
    table, game = item["table"], item["game"]
    before = item["events"][0]["version"] - 1
    for known in range(version_of(db, table), before, 1000):
        reply = get(api, f"/tables/{table}/events", after=known, limit=min(before - known, 1000))
        if reply is None:
            return
        fold(db, table, game, numbered(reply.json()["events"]))
    fold(db, table, game, numbered(item["events"]))


def start_again(api, db):
    """The present comes first, so that no game can end unseen between the records and the feed."""
    present = get(api, "/feed").json()["next"]
    with db:
        for name in ("tables", "titles", "sales", "results"):
            db.execute(f"DELETE FROM {name}")
        db.execute("REPLACE INTO checkpoint VALUES (1, ?, '0')", [present])


def catch_up(api, db, wait):
    """Gives once there is nothing more; with a `wait`, also once a game has finished."""
    feed, records = db.execute("SELECT feed, records FROM checkpoint").fetchone()
    while records:
        lines = get(api, "/records", after=records, limit=20).content.splitlines()
        records = None  # No lines means no more.
        with db:
            for line in map(json.loads, lines):
                record, records = line["record"], line["cursor"]
                events = (event for commit in record["commits"] for event in commit["events"])
                fold(db, line["table"], record["game"], enumerate(events, 1))
            db.execute("UPDATE checkpoint SET records = ?", [records])
    while True:
        page = get(api, "/feed", after=feed, limit=200, wait=wait).json()
        with db:
            for item in page["items"]:
                take_item(api, db, item)
            db.execute("UPDATE checkpoint SET feed = ?", [page["next"]])
        finished = any(item["status"] == "finished" for item in page["items"])
        if finished if wait else page["next"] == feed:
            return
        feed = page["next"]


def show(db):
    print("Win rates by seat")
    for game, seats, seat, rate, games in db.execute(WINS):
        print(f"  {game}, seat {seat} of {seats}: {rate:.1%} of {games}")
    print("The dearest paintings in Masterpiece")
    for title, price, sales in db.execute(DEAREST):
        print(f"  {title!r}: ${price:,}, the highest of {sales}")
    sys.stdout.flush()


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("url")
    parser.add_argument("file")
    parser.add_argument("--follow", action="store_true")
    given, key = parser.parse_args(), os.environ.get("PROVENANCE_OPERATOR_KEY")
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    api = httpx.Client(base_url=f"{given.url}/v1", headers=headers, timeout=40)
    db, wait = sqlite3.connect(given.file), 0
    db.executescript(SCHEMA)
    if not db.execute("SELECT * FROM checkpoint").fetchone():
        start_again(api, db)
    while True:
        try:
            catch_up(api, db, wait)
        except HistoryChanged:
            start_again(api, db)
            wait = 0
            continue
        show(db)
        if not given.follow:
            return
        wait = 30


if __name__ == "__main__":
    main()
