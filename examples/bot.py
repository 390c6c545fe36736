"""A FATTO! bot that plays a built-in one through `fatto referee`.

Usage: python3 bot.py [PATH_TO_FATTO] [OPPONENT] [GAMES]
"""

import json
import random
import subprocess
import sys

ME = 0


def choose(view: dict, legal: list[dict]) -> dict:
    """Picks one of the legal moves, knowing only this seat's view."""
    risk = view["risk"]["fatto"] / view["risk"]["among"] if view["risk"] else 0

    def appeal(move: dict) -> float:
        kind, card = move["type"], move.get("card") or move.get("name")
        if kind == "respond":  # Fight over a CARTINA, and over a card that is against us.
            play, goes_through = view["chain"]["play"], view["chain"]["outcome"] == "takes_effect"
            matters = play["card"] == "cartina" or play["against"] == ME
            return 1 if matters and goes_through != (play["seat"] == ME) else -1
        if kind == "hide":  # Just under the cards that we still have to draw.
            return -abs(move["depth"] - (view["owed"] - 1))
        if kind == "give":
            return {"cartina": -2, "stop": -1, "bianca": 1}.get(card, 0)
        if card in ("cartina", "grazie", "aiuto"):
            return 3
        if kind == "play" and card == "previsione" and 0.1 < risk < 1:
            return 2
        if kind == "play" and card in ("passa", "bastarda", "impasta") and risk > 0.4:
            return 1
        return 0 if kind in ("draw", "allow") else -1

    return max(legal, key=appeal)


def play(referee: subprocess.Popen, opponent: str, seed: int) -> int:
    """Plays one game, and returns the winner's seat."""

    def ask(**request) -> dict:
        print(json.dumps(request), file=referee.stdin, flush=True)
        reply = json.loads(referee.stdout.readline())
        if not reply["ok"]:
            sys.exit(reply["error"]["message"])
        return reply

    dice = random.Random(seed)
    reply = ask(op="new", players=2, seed=seed)
    while reply["legal"]:
        seat = reply["legal"][0]["seat"]
        if reply["state"]["phase"] == "challenge":
            move = {"type": "verdict", "passed": dice.random() < 0.5}
        elif seat == ME:
            legal = [entry["move"] for entry in reply["legal"] if entry["seat"] == ME]
            move = choose(ask(op="view", seat=ME)["view"], legal)
        else:
            move = ask(op="suggest", seat=seat, bot=opponent, seed=dice.getrandbits(32))["move"]
        reply = ask(op="act", seat=seat, move=move)
    return reply["state"]["winner"]


def main(fatto: str = "fatto", opponent: str = "random", games: str = "100") -> None:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([fatto, "referee"], **pipes) as referee:
        wins = sum(play(referee, opponent, seed) == ME for seed in range(int(games)))
    print(f"won {wins} of {games} against {opponent}")


if __name__ == "__main__":
    main(*sys.argv[1:])
