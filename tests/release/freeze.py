"""Wrote v1/matches.db and v1/*.json with the programs of version 1. See README.md."""
import json
import shutil

from observe import OBSERVERS, place
from user import FROZEN, User, until

BLACK_WINS = [(3, 7), (0, 0), (4, 7), (0, 2), (5, 7), (0, 4), (6, 7), (0, 6), (7, 7)]
OPEN_THREE = [(7, 7), (0, 0), (5, 7), (0, 2), (4, 7)]


def full_board():
    cells = [(x, y) for y in range(15) for x in range(15)]
    black = [(x, y) for x, y in cells if (x + 2 * y) % 4 < 2]
    white = [cell for cell in cells if cell not in black]
    return [cell for pair in zip(black, white) for cell in pair] + black[len(white):]


def store_matches(user):
    tickets: dict[str, str] = {}

    def post(route, ticket, body):
        return user.request(f"POST /v1/{route}", ticket, body)["body"]

    def create(**body):
        return [entry["ticket"] for entry in post("matches", None, body)["tickets"]]

    def play(name, moves, pair=None):
        pair = sorted(pair or create(),
                      key=lambda one: str(user.request("GET /v1/view", one)["body"]["role"]))
        tickets.update(zip((f"{name} black", f"{name} white"), pair))
        for ply, move in enumerate(moves):
            assert "error" not in post("act", pair[ply % 2], place(*move))
        return pair

    tickets["unseen"] = create()[0]
    play("new", [])
    post("act", play("playing", OPEN_THREE)[1], place(7, 7))
    post("rematch", play("won", BLACK_WINS)[1], {"number": 1, "accept": True})
    play("drawn", full_board())
    post("leave", play("left in turn", BLACK_WINS[:8])[0], {})
    post("leave", play("left out of turn", BLACK_WINS[:8])[1], {})
    pair = play("rematch", BLACK_WINS)
    for ticket in pair:
        post("rematch", ticket, {"number": 1, "accept": True})
    play("rematch", BLACK_WINS[:2], pair)
    for opponent in ("rookie", "cheat"):
        ticket = tickets[f"against {opponent}"] = create(opponent=opponent)[0]
        if actions := post("wait", ticket, {})["legalActions"]:
            post("act", ticket, actions[0])
        until(lambda: (view := post("wait", ticket, {}))["yourTurn"] or view["ended"])
    return tickets


def write(name, entries):
    """An entry a line, since some hold 225 legal actions."""
    lines = (f"{json.dumps(key)}: {json.dumps(value, separators=(',', ':'))}"
             for key, value in entries.items())
    (FROZEN / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    assert not (FROZEN / "matches.db").exists(), "version 1 is frozen already"
    with User() as first:
        first.serve()
        write("tickets", store_matches(first))
        first.stop_serving()
        shutil.copy(first.state / "matches.db", FROZEN)
    for name, observer in OBSERVERS.items():
        write(name, observer())
