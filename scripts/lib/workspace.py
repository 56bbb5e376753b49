"""The folder in which scripts/check-package builds, with its copy of the checkout."""

import filecmp
import shlex
import shutil
import subprocess
from pathlib import Path
from typing import Optional, Union

Argument = Union[str, Path]
CHECKOUT = Path(__file__).resolve().parents[2]


class Failure(Exception):
    """A case found something wrong."""


def expect(condition: object, problem: str) -> None:
    if not condition:
        raise Failure(problem)


def expect_in(wanted: str, text: str) -> None:
    expect(wanted in text, f"expected '{wanted}' in:\n{text[-4000:]}")


def run(*command: Argument, status: int = 0, folder: Optional[Path] = None) -> str:
    """Returns all that the command printed."""
    result = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                            encoding="utf-8", errors="replace", cwd=folder)
    expect(result.returncode == status,
           f"{shlex.join(map(str, command))} exited with {result.returncode}:\n{result.stdout[-6000:]}")
    return result.stdout


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.source = folder / "the source"

    def copy_checkout(self) -> None:
        """Makes `source` a repository of the files as they are now. Those that are the same keep their times."""
        self.source.mkdir(parents=True, exist_ok=True)
        git: list[Argument] = ["git", "-C", self.source, "-c", "user.name=check-package", "-c", "user.email="]
        run(*git, "init", "--quiet", "--initial-branch=main")
        listed = run("git", "-C", CHECKOUT, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        names = {name for name in listed.split("\0") if (CHECKOUT / name).is_file()}
        for name in set(run(*git, "ls-files", "-z").split("\0")) - names - {""}:
            (self.source / name).unlink(missing_ok=True)
        for name in names:
            copy = self.source / name
            if not copy.exists() or not filecmp.cmp(CHECKOUT / name, copy, shallow=False):
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(CHECKOUT / name, copy)
        run(*git, "add", "--all")
        run(*git, "commit", "--quiet", "--allow-empty", "--no-gpg-sign", "--no-verify", "--message=Copy the checkout")

    def fresh(self, name: str) -> Path:
        """A path at which there is nothing."""
        if (self.folder / name).exists():
            shutil.rmtree(self.folder / name)
        return self.folder / name

    def build(self, project: str, folder: Path, *options: str) -> Path:
        """Configures and builds a folder of the source."""
        run("cmake", "-S", self.source / project, "-B", folder, *options)
        run("cmake", "--build", folder)
        return folder
