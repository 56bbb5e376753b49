"""Plays matches between separate processes, over loopback. The variable COINRUSH names the executable."""

import os
import pty
import re
import shutil
import subprocess
import tempfile
import threading
import unittest
from contextlib import suppress
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
PATIENCE = 60
# Only the server is told the speed. Its clients have to learn it.
SERVE = ("-Port=0", "-MultiHome=127.0.0.1", "-ini:Game:[/Script/CoinRush.Runner]:CellsPerSecond=25")
COINS = {"Meadow": 22, "Vault": 36}


def break_of(seconds: float) -> str:
    return f"-ini:Game:[/Script/CoinRush.RushMode]:BreakSeconds={seconds}"


def parse(scores: str) -> dict[str, int]:
    return {name: int(coins) for name, coins in map(str.split, scores.split("  "))}


class Machine:
    """The game in a terminal of its own, so that it draws what it knows and reads keys."""

    def __init__(self, project: Path, arguments: tuple[str, ...]) -> None:
        self.terminal, far_end = pty.openpty()
        command = [os.environ["COINRUSH"], *arguments, f"-Project={project / 'CoinRush.uproject'}"]
        self.process = subprocess.Popen(command, stdin=far_end, stdout=far_end, stderr=far_end)
        os.close(far_end)
        self.output = ""
        self.has_ended = False
        self.changed = threading.Condition()
        self.reader = threading.Thread(target=self.read)
        self.reader.start()

    def read(self) -> None:
        while not self.has_ended:
            data = b""
            with suppress(OSError):  # This is how a terminal ends.
                data = os.read(self.terminal, 65536)
            with self.changed:
                self.output += data.decode(errors="replace")
                self.has_ended = not data
                self.changed.notify()

    def log(self) -> str:
        """The output without the pictures."""
        return re.sub("\0337.*?\0338", "", self.output, flags=re.DOTALL)

    def expect(self, pattern: str) -> str:
        """Waits for the pattern to be printed or drawn, and returns its last group."""
        with self.changed:
            self.changed.wait_for(lambda: self.has_ended or re.search(pattern, self.output), PATIENCE)
        found = re.search(pattern, self.output)
        assert found, f"{self.process.args!r} never showed {pattern!r}:\n{self.log()}\n{self.output[-700:]!r}"
        return found[found.lastindex or 0]

    def address(self) -> str:
        return self.expect(r"Listening on (127\.0\.0\.1:\d+)\s")

    def result(self, map_name: str) -> str:
        return self.expect(map_name + r" is over: (.*\d)[^\d\n]*\n")

    def press(self, key: str) -> None:
        os.write(self.terminal, key.encode())

    def expect_exit(self, code: int = 0) -> None:
        self.reader.join(PATIENCE)
        assert self.has_ended and self.process.wait() == code, self.log()
        assert code != 0 or "Error" not in self.log(), self.log()

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.reader.join()
        os.close(self.terminal)


class Matches(unittest.TestCase):
    def start(self, *arguments: str) -> Machine:
        """Each machine has its own copy of the project, and so its own saves."""
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        project = shutil.copytree(PROJECT, f"{folder.name}/game", ignore=shutil.ignore_patterns("Saved", "build*"))
        machine = Machine(Path(project), arguments)
        self.addCleanup(machine.close)
        return machine

    def agreed_result(self, map_name: str, server: Machine, players: dict[str, Machine]) -> dict[str, int]:
        result = server.result(map_name)
        for player in players.values():
            self.assertEqual(player.result(map_name), result)
        scores = parse(result)
        self.assertEqual(scores.keys(), players.keys())
        self.assertEqual(sum(scores.values()), COINS[map_name])
        return scores

    def test_dedicated_server(self) -> None:
        """Three bots play both maps, and everybody leaves when the game is over."""
        server = self.start("?MinPlayers=3", "-Server", *SERVE, break_of(0))
        bots = {name: self.start(f"{server.address()}?Name={name}", "-Autoplay") for name in ("Ada", "Bob", "Cy")}
        meadow = self.agreed_result("Meadow", server, bots)
        vault = self.agreed_result("Vault", server, bots)
        for name, bot in bots.items():
            bot.expect(rf"Your total is {meadow[name] + vault[name]}\.")
            bot.expect_exit()
        server.expect_exit()

    def test_bad_network(self) -> None:
        """With a round trip of 150 ms and a fifth of the packets lost, each bot comes to see what the server has."""
        bad = ("-PktLag=75", "-PktLoss=20")
        server = self.start("?MinPlayers=3", "-Server", *SERVE, *bad, break_of(1000))
        bots = {name: self.start(f"{server.address()}?Name={name}", "-Autoplay", *bad) for name in ("Ada", "Bob", "Cy")}
        self.agreed_result("Meadow", server, bots)
        for bot in bots.values():
            # The picture is drawn from replicated state alone: the phase, the scores, and a field with no coins.
            bot.expect(rf"Meadow, finished\.  {server.result('Meadow')}\033[^$]*?Q quits")
            self.assertEqual(bot.log().count("is over"), 1)
        # Only now may anyone leave, as that takes their score out of the others' pictures.
        for bot in bots.values():
            bot.press("q")
            bot.expect_exit()
        server.process.terminate()
        server.expect_exit()

    def test_listen_server(self) -> None:
        """A host and a guest play by the keys. A bot comes late, and takes what they have left."""
        host = self.start("Vault?listen?MinPlayers=3?Name=Host", *SERVE, break_of(0))
        guest = self.start(f"{host.address()}?Name=Zo\033e")
        guest.expect(r"waiting for 3 players, or for G\.  Host 0  Zo\?e 0")
        guest.press("g")
        guest.expect("@")
        guest.press("a")
        host.expect("\nZ ")  # The guest has run into the left wall.
        guest.press("w")
        host.press("s")
        guest.expect(r"Zo\?e 2  Host 1")

        players = {"Host": host, "Zo?e": guest, "Bot": self.start(f"{host.address()}?Name=Bot", "-Autoplay")}
        scores = self.agreed_result("Vault", host, players)
        self.assertEqual(scores, {"Bot": 33, "Zo?e": 2, "Host": 1})
        for name, player in players.items():
            player.expect(rf"Your total is {scores[name]}\.")
            player.expect_exit()

    def test_refusal(self) -> None:
        """One who is turned away is told why, and does not fall back to playing alone."""
        host = self.start("Vault?listen?MaxPlayers=1", *SERVE)
        late = self.start(host.address(), "-Autoplay")
        late.expect("Server full")
        late.expect_exit(1)


if __name__ == "__main__":
    unittest.main()
