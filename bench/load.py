"""The site under load, on loopback: players moving while others ask about hard deals."""

import argparse
import asyncio
import json
import subprocess
import sys
from collections import Counter, defaultdict
from itertools import cycle
from random import Random
from statistics import quantiles
from time import perf_counter

import psutil

from alleys import GAMES, Budget, Record, solve
from alleys.formats.records import write_record

PLAYERS, ANALYSTS = 200, 10
# Each takes the solver millions of states.
HARD = [("pas-seul", 6), ("pas-seul", 42), ("streets-and-alleys", 36), ("flower-garden", 71)]


class Visitor:
    """A bare HTTP client, since it shares its cores with the server."""

    def __init__(self, port: int, number: int, log: "Log") -> None:
        self.port, self.log = port, log
        self.address = f"10.0.{number // 250}.{number % 250}"  # As a proxy would report it.
        self.line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, route: str, record: dict[str, object], name: str = "") -> int:
        began, body = perf_counter(), json.dumps({"record": record})
        reader, writer = self.line = self.line or await asyncio.open_connection(
            "127.0.0.1", self.port
        )
        writer.write(
            f"POST /api/{route} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            f"Accept-Encoding: gzip\r\nX-Forwarded-For: {self.address}\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        if "content-length:" in head:
            await reader.readexactly(int(head.split("content-length:")[1].split()[0]))
        else:
            await reader.readuntil(b"0\r\n\r\n")
        status = int(head.split()[1])
        self.log[f"{name or route} {status}"].append(1000 * (perf_counter() - began))
        return status


Log = defaultdict[str, list[float]]


def game_so_far(game: str, number: int) -> list[dict[str, object]]:
    """The record after each move of a win, or of nothing if there is none to be had quickly."""
    start = Record.of_deal(game, number)
    moves = [str(move) for move in solve(start.position, Budget(states=20_000)).moves]
    return [write_record(start) | {"moves": " ".join(moves[:n])} for n in range(len(moves) + 1)]


def wandering(game: str, number: int, length: int) -> dict[str, object]:
    record, random = Record.of_deal(game, number), Random(0)
    while len(record.moves) < length and (moves := record.position.legal_moves()):
        record = record.play([random.choice(moves)])
    return write_record(record)


async def play(visitor: Visitor, records: list[dict[str, object]], delay: float, name: str) -> None:
    due = perf_counter() + delay
    for record in cycle(records):
        await asyncio.sleep(due - perf_counter())
        await visitor.post("table", record, name)
        due += 1


async def analyse(visitor: Visitor, records: list[dict[str, object]]) -> None:
    for record in cycle(records):
        for route in ("hint", "review"):
            if await visitor.post(route, record) == 503:
                await asyncio.sleep(1)


async def measure(port: int, server: psutil.Process, seconds: int) -> None:
    log: Log = defaultdict(list)
    visitors = (Visitor(port, number, log) for number in range(1000))
    random = Random(0)
    games = [game_so_far(game, number) for number, game in zip(range(1, PLAYERS), cycle(GAMES))]
    games = [(records * 2)[random.randrange(len(records)) :] for records in games]
    hard = [wandering(game, number, 2) for game, number in HARD]
    work = [play(next(visitors), records, random.random(), "move") for records in games]
    long = [wandering("klondike", 1, moves) for moves in range(2000, 2000 + seconds)]
    work.append(play(next(visitors), long, 0, "move 2,000"))
    work += [analyse(next(visitors), hard[n % 4 :] + hard[: n % 4]) for n in range(ANALYSTS)]
    tasks = [asyncio.ensure_future(each) for each in work]

    memory = []
    for _ in range(5 * seconds):
        await asyncio.sleep(0.2)
        memory.append(sum(p.memory_info().rss for p in [server, *server.children(True)]) / 1e6)
    errors = Counter(repr(task.exception()) for task in tasks if task.done())
    for task in tasks:
        task.cancel()

    print(f"{'request, status':20}{'count':>8}{'median ms':>12}{'99% ms':>10}")
    for name, times in sorted(log.items()):
        cuts = quantiles(times * 2, n=100, method="inclusive")
        print(f"{name:20}{len(times):>8}{cuts[49]:>12.1f}{cuts[98]:>10.1f}")
    thirds = [memory[n * len(memory) // 3 : (n + 1) * len(memory) // 3] for n in range(3)]
    print("Peak memory in each third, MB:", *(f"{max(third):.0f}" for third in thirds))
    print("Broken connections:", dict(errors) or "none")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--workers", default="2")
    asked = parser.parse_args()
    command = [sys.executable, "-m", "alleys", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen([*command, "--workers", asked.workers], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            port = int(server.stdout.readline().split(b":")[2].split()[0])
            asyncio.run(asyncio.sleep(4))  # For the workers to start.
            asyncio.run(measure(port, psutil.Process(server.pid), asked.seconds))
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
