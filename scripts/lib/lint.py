"""Sends each file to the checkers for its language. scripts/lint starts it."""

import argparse
import subprocess
import sys
from pathlib import Path

import tidy

ROOT = Path(__file__).resolve().parents[2]
# Inputs that are wrong, or laid out oddly, on purpose.
EXEMPT = [ROOT / "tests/diagnostics", ROOT / "tests/formats"]


def git_files(*arguments: str) -> list[Path]:
    output = subprocess.run(["git", *arguments, "-z"], cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    return [ROOT / name for name in output.split("\0") if name]


def choose_files(arguments: argparse.Namespace) -> list[Path]:
    new = git_files("ls-files", "--others", "--exclude-standard")
    files = git_files("ls-files") + new
    if arguments.changed:
        files = git_files("diff", "--name-only", arguments.changed) + new
    elif arguments.files:
        files = [file for file in files if any(file.is_relative_to(name.resolve()) for name in arguments.files)]
    return sorted(file for file in files if file.is_file())


def language_of(file: Path) -> str:
    if file.suffix in (".h", ".inl", ".cpp"):
        return "" if any(map(file.is_relative_to, EXEMPT)) else "c++"
    if file.suffix in (".ts", ".tsx"):
        return "typescript"
    with file.open("rb") as stream:
        first_line = stream.readline(80)
    interpreter = first_line if first_line.startswith(b"#!") else b""
    if file.suffix == ".py" or b"python" in interpreter:
        return "python"
    return "shell" if file.suffix == ".sh" or b"sh" in interpreter else ""


def passes(command: list[str], files: list[Path]) -> bool:
    if not files:
        return True
    print(f"{command[0]}: {len(files)} files", flush=True)
    return subprocess.run([*command, *(file.relative_to(ROOT) for file in files)], cwd=ROOT).returncode == 0


def typescript_passes(files: list[Path]) -> bool:
    """tsc checks all the plugins at once. Configuring a build installs the tools."""
    if not files:
        return True
    print(f"tsc, eslint and prettier: {len(files)} files", flush=True)
    tools = ROOT / "plugins/node_modules/.bin"
    if not tools.is_dir():
        print("The npm packages are missing. Run npm ci in plugins/.")
        return False
    names = [str(file) for file in files]
    commands = [["tsc"], ["eslint", "--max-warnings=0", *names], ["prettier", "--check", "--log-level=warn", *names]]
    results = [subprocess.run([tools / command[0], *command[1:]], cwd=ROOT / "plugins") for command in commands]
    return all(result.returncode == 0 for result in results)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/lint")
    parser.add_argument("--build", type=Path, default=ROOT / "build/lint")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--changed", metavar="REVISION")
    choice.add_argument("files", type=Path, nargs="*", default=[])
    arguments = parser.parse_args()
    for name in [*arguments.files, arguments.build / "compile_commands.json"]:
        if not name.exists():
            parser.error(f"there is no {name}")

    languages = {file: language_of(file) for file in choose_files(arguments)}
    cpp, python, shell = ([file for file in languages if languages[file] == it] for it in ("c++", "python", "shell"))
    mypy = ["mypy", "--strict", "--scripts-are-modules", f"--cache-dir={arguments.build.resolve() / 'mypy'}"]
    results = {
        "clang-format": passes(["clang-format-19", "--dry-run", "--Werror"], cpp),
        "shellcheck": passes(["shellcheck", "--external-sources", "--source-path=SCRIPTDIR"], shell),
        "flake8": passes(["flake8", "--max-line-length=120"], python),
        "mypy": passes(mypy, python),
        "typescript": typescript_passes([file for file in languages if languages[file] == "typescript"]),
        "clang-tidy": tidy.check(cpp, arguments.build.resolve(), ROOT / ".clang-tidy"),
    }
    failed = [tool for tool, passed in results.items() if not passed]
    print(f"Lint failed: {', '.join(failed)}" if failed else "Lint passed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
