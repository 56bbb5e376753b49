"""The cases of scripts/check-package, which starts this and describes them."""

import argparse
import os
import re
import shlex
import shutil
import sys
import time
from functools import cached_property
from pathlib import Path
from typing import Optional

from debian_root import DebianRoot
from workspace import CHECKOUT, Failure, Workspace, expect, expect_in, run

GCC = "-DCMAKE_CXX_COMPILER=g++"
CLANG = "-DCMAKE_CXX_COMPILER=clang++-19"
DEBUG = ["-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_CXX_FLAGS_DEBUG=-O0"]
QUICK = ["-GNinja", "-DCMAKE_UNITY_BUILD=ON"]
STATIC = "-DZCONSTRUCT_SHARED=OFF"
LTO = "-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON"
GC_SECTIONS = ["-DCMAKE_CXX_FLAGS=-ffunction-sections -fdata-sections", "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--gc-sections"]
PACKAGE_ONLY = ["-DBUILD_TESTING=OFF", "-DZCONSTRUCT_EXAMPLES=OFF"]
OPTIONAL_PACKAGES = {"libbullet-dev", "libenet-dev", "libicu-dev", "libcpp-httplib-dev", "nodejs"}
OPTIONAL_LIBRARIES = re.compile(r"(?i)libbullet|libenet|libicu|httplib")
STOPPED_BEFORE_BUILDING = 77


def release(level: str) -> list[str]:
    return ["-DCMAKE_BUILD_TYPE=Release", f"-DCMAKE_CXX_FLAGS_RELEASE={level} -DNDEBUG"]


def code_blocks(page: Path, language: str) -> list[str]:
    return re.findall(rf"^```{language}\b[^\n]*\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def expect_quickstart(output: str) -> None:
    expect_in("Dawnbreaker", output)
    expect_in("Did you mean 'Weight'?", output)


class Cases:
    def __init__(self, workspace: Workspace, zht: Optional[Path]) -> None:
        self.workspace = workspace
        self.given_zht = zht

    @cached_property
    def shared_build(self) -> Path:
        folder = self.workspace.folder / "shared build"
        return self.workspace.build(".", folder, *QUICK, GCC, *release("-O0"), *PACKAGE_ONLY)

    @cached_property
    def host_zht(self) -> str:
        return f"-DZCONSTRUCT_HOST_ZHT={self.given_zht or self.shared_build / 'header_tool/zht'}"

    @cached_property
    def packages(self) -> Path:
        folder = self.workspace.fresh("the packages")
        run("cpack", "--config", self.shared_build / "CPackConfig.cmake", "-B", folder)
        return folder

    def package(self, pattern: str) -> Path:
        files = list(self.packages.glob(pattern))
        expect(len(files) == 1, f"expected one {pattern} in {self.packages}")
        return files[0]

    def use(self, prefix: Path, project: str, *options: str) -> Path:
        """Builds a user's project against an installation."""
        folder = self.workspace.fresh(f"{prefix.name} for {Path(project).name}")
        return self.workspace.build(project, folder, "-GNinja", f"-DCMAKE_PREFIX_PATH={prefix}", *options)

    def check_reflecting(self, prefix: Path, *options: str) -> None:
        folder = self.use(prefix, "examples/quickstart", *options)
        expect_quickstart(run(folder / "quickstart"))
        seen = (folder / "CMakeCache.txt").read_text() + (folder / "build.ninja").read_text()
        found = OPTIONAL_LIBRARIES.findall(seen + run("ldd", folder / "quickstart"))
        expect(not found, f"a program that only reflects needs {found}")

    def check_finding(self, prefix: Path, request: str, refusal: str = "") -> None:
        folder = self.workspace.fresh("finding")
        folder.mkdir()
        (folder / "CMakeLists.txt").write_text("cmake_minimum_required(VERSION 3.25)\nproject(Finding NONE)\n"
                                               f"find_package(ZConstruct {request} REQUIRED)\n")
        output = run("cmake", "-S", folder, "-B", folder / "build", f"-DCMAKE_PREFIX_PATH={prefix}",
                     status=1 if refusal else 0)
        expect_in(refusal, " ".join(output.split()))

    def check_embedding(self, name: str, *options: str) -> Path:
        """Builds and installs tests/consumer/Embedding, and returns the prefix."""
        folder = self.workspace.build("tests/consumer/Embedding", self.workspace.folder / f"{name} build", *QUICK,
                                      self.host_zht, f"-DCHECKOUT={self.workspace.source}", *options)
        built = {file.name for file in folder.rglob("*.dir") if any(file.rglob("*.o"))}
        layers = {f"zconstruct_{layer.name}.dir" for layer in (CHECKOUT / "core_object").iterdir()}
        expect(built - layers == {"quickstart.dir"}, f"it built {sorted(built - layers)}")
        expect("ZCONSTRUCT_NODE" not in (folder / "CMakeCache.txt").read_text(), "it looked for Node")

        prefix = self.workspace.fresh(f"{name} prefix")
        run("cmake", "--install", folder, "--prefix", prefix)
        expect_quickstart(run(prefix / "bin/quickstart"))
        expect(not (prefix / "include").exists(), "it installed ZConstruct's headers")
        return prefix

    def case_moved(self) -> None:
        # File by file, a static library loses whatever no symbol asks for. A unity build would hide that.
        build = self.workspace.build(".", self.workspace.folder / "static build", "-GUnix Makefiles", CLANG, *DEBUG,
                                     STATIC, "-DCMAKE_UNITY_BUILD=OFF", self.host_zht, *PACKAGE_ONLY)
        first_place = self.workspace.fresh("first prefix")
        run("cmake", "--install", build, "--prefix", first_place)
        prefix = first_place.rename(self.workspace.fresh("moved prefix"))
        self.check_reflecting(prefix, GCC, *DEBUG, *GC_SECTIONS)

        game = self.use(prefix, "examples/coinrush", *QUICK, CLANG, *release("-O1"), LTO, *GC_SECTIONS)
        expect("libZConstruct" not in run("ldd", game / "coinrush"), "the game is not linked statically")
        run("ctest", "--test-dir", game, "--output-on-failure", "--no-tests=error", "-R", "^coinrush(_listen_server)?$")
        expect_in("token=", run(game / "coinrush", "-Inspect", "-Autoplay", "-Frames=1"))

        farm = self.use(prefix, "tests/porting/Project", CLANG, *DEBUG, *GC_SECTIONS)
        expect_in("Orchard starts", run(farm / "farm", "/Orchard/Grove", "-Frames=1"))
        expect_in("2 passed", run(farm / "orchard_tests", "-FixedDelta=0.02"))

    def case_archive(self) -> None:
        folder = self.workspace.fresh("the archive")
        shutil.unpack_archive(self.package("*.tar.gz"), folder)
        [prefix] = folder.iterdir()
        for program in (prefix / "bin").iterdir():
            expect_in(program.name, run(program, "--help"))

        version = run(prefix / "bin/zht", "--version").split()[-1]
        for request in ["0.0.1", "0.1", f"{version} EXACT", "COMPONENTS Framework OPTIONAL_COMPONENTS Renderer"]:
            self.check_finding(prefix, request)
        self.check_finding(prefix, "999", refusal='compatible with requested version "999"')
        self.check_finding(prefix, "COMPONENTS Renderer", refusal="no part named Renderer")

        modules = self.use(prefix, "tests/consumer/Linking", CLANG, *release("-O1"), LTO)
        expect_in("/Script/ConsumerWeapons.Item Damage=7", run(modules / "consumer_forward", "shared"))

    def case_deb(self) -> None:
        deb = self.package("*.deb")
        field = {name: run("dpkg-deb", "--field", deb, name).strip() for name in ["Package", "Version", "Depends"]}
        expect(field["Package"] == "zconstruct", f"the package is named {field['Package']}")
        depends = {entry.split()[0] for entry in field["Depends"].split(",")}
        for wanted in [r"libc6", r"libstdc\+\+6", r"libclang1-\d+", r"libclang-common-\d+-dev", r"libfmt\d+",
                       r"libicu\d+", r"libbullet\d.*", r"libenet\d+", r"libcpp-httplib\d.*", r"g\+\+"]:
            expect(any(re.fullmatch(wanted, name) for name in depends), f"no {wanted} in {field['Depends']}")
        expect(not depends & (OPTIONAL_PACKAGES | {"zconstruct"}), f"too much in {field['Depends']}")
        for line in run("dpkg-deb", "--contents", deb).splitlines():
            expect(re.match(r"(l\S+|.rw.r-.r-.) root/root .* \./usr/", line), f"a wrong mode, owner or place: {line}")

        folder = self.workspace.fresh("the deb")
        run("dpkg-deb", "--extract", deb, folder)
        expect_in(field["Version"], run(folder / "usr/bin/zht", "--version"))
        self.check_reflecting(folder / "usr", GCC, *release("-O1"))

    def case_subdirectory(self) -> None:
        prefix = self.check_embedding("subdirectory", STATIC, GCC, *release("-O1"), LTO, *GC_SECTIONS)
        expect([file.name for file in prefix.iterdir()] == ["bin"], "it installed more than the program")

    def case_fetch(self) -> None:
        prefix = self.check_embedding("fetch", CLANG, *DEBUG, f"-DGIT_URL={self.workspace.source.as_uri()}")
        expect_in(str(prefix), run("ldd", prefix / "bin/quickstart"))

    def case_depends(self) -> None:
        deb = self.package("*.deb")
        root = DebianRoot(self.workspace, "debian with the deb")
        root.give(deb, deb.name)
        root.give(self.workspace.source / "examples/quickstart", "quickstart")
        output = root.type(f"""
            sudo apt-get update
            sudo apt-get satisfy --no-install-recommends "$(dpkg-deb --field {deb.name} Depends)" cmake make
            dpkg-deb --extract {deb.name} unpacked
            for program in unpacked/usr/bin/*; do "$program" --help; done
            cmake -S quickstart -B build -DCMAKE_PREFIX_PATH="$PWD/unpacked/usr"
            cmake --build build
            build/quickstart""")
        expect_quickstart(output)
        expect(not root.installed() & OPTIONAL_PACKAGES, "it installed the development files of an optional part")
        shutil.rmtree(root.folder)

    def case_newcomer(self) -> None:
        root = DebianRoot(self.workspace, "debian with a clone")
        root.give(self.workspace.source / ".git", "origin.git")
        root.type("git clone origin.git 'my clone'")
        demo, test = code_blocks(CHECKOUT / "README.md", "sh")[0].splitlines()
        expect_quickstart(root.type(f"cd 'my clone'\n{demo}"))
        expect(not root.installed() & OPTIONAL_PACKAGES, "scripts/demo installed more than it needs")
        self.follow_getting_started(root)

        output = self.stop_before_building(root, test)
        left_out = re.findall(r"leaving out (?!the benchmarks|the \.deb).*", output)
        expect(not left_out, f"scripts/test is {left_out}")
        # Debian's own Node bundles each page. Ninja would first build the libraries that come before it.
        expect_in("GetInspectorPage/main.js", root.type("""
            cd 'my clone/build/release'
            for page in $(ninja -t targets all | grep -o '^plugins/.*Page/main.js'); do
                sh -c "$(ninja -t commands -s "$page")"
                test -s "$page"
                echo "$page"
            done"""))
        shutil.rmtree(root.folder)

    def follow_getting_started(self, root: DebianRoot) -> None:
        """The archive stands in for the long build of the installation."""
        page = CHECKOUT / "docs/getting-started.md"
        install, build = code_blocks(page, "sh")
        self.stop_before_building(root, install)
        root.give(self.package("*.tar.gz"), "built.tar.gz")
        prefix = install.split("--prefix ")[1].strip()
        script = [f"mkdir -p {prefix} armory", f"tar -xf built.tar.gz --strip-components=1 -C {prefix}", "cd armory"]
        texts = [*code_blocks(page, "cpp")[:2], code_blocks(page, "cmake")[0]]
        for name, text in zip(["Sword.h", "main.cpp", "CMakeLists.txt"], texts):
            script.append(f"printf %s {shlex.quote(text)} > {name}")
        expect_in(code_blocks(page, "text")[0], root.type("\n".join([*script, build])))

    @staticmethod
    def stop_before_building(root: DebianRoot, commands: str) -> str:
        root.write_program("usr/local/bin/cmake",
                           f'[ "$1" != --build ] || exit {STOPPED_BEFORE_BUILDING}\nexec /usr/bin/cmake "$@"')
        output = root.type(f"cd 'my clone'\n{commands}", status=STOPPED_BEFORE_BUILDING)
        (root.folder / "usr/local/bin/cmake").unlink()
        return output


def main() -> int:
    names = [name.removeprefix("case_") for name in vars(Cases) if name.startswith("case_")]
    parser = argparse.ArgumentParser(prog="scripts/check-package")
    parser.add_argument("--work", type=Path, default=CHECKOUT / "build/check-package")
    parser.add_argument("--zht", type=Path)
    parser.add_argument("cases", nargs="*", default=names)
    arguments = parser.parse_args()
    for name in set(arguments.cases) - set(names):
        parser.error(f"there is no case named {name}. The cases are {', '.join(names)}")

    workspace = Workspace(arguments.work.resolve())
    workspace.copy_checkout()
    cases = Cases(workspace, arguments.zht and arguments.zht.resolve())
    outcomes = []
    for name in arguments.cases:
        start = time.monotonic()
        outcome, reason = "passed", ""
        if name in ("depends", "newcomer") and os.geteuid() != 0:
            outcome, reason = "skipped", "it needs root"
        else:
            try:
                getattr(cases, f"case_{name}")()
            except (Failure, OSError) as failure:
                outcome, reason = "failed", str(failure)
        print(f"{name:<13} {outcome:<7} {time.monotonic() - start:5.0f} s  {reason}".rstrip(), flush=True)
        outcomes.append(outcome)
    print(", ".join(f"{outcomes.count(outcome)} {outcome}" for outcome in ["passed", "failed", "skipped"]))
    return 1 if "failed" in outcomes else 0


if __name__ == "__main__":
    sys.exit(main())
