"""What users' builds rely on. CTest runs one class at a time, Package first."""

import json
import os
import re
import shutil
import subprocess
import unittest
import urllib.request
from pathlib import Path

from project import CMAKE, PREFIX, Project, fresh_folder, run

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
QUICKSTART = CHECKOUT / "examples/quickstart"
RUNS_ZHT = re.compile(r'/zht"? generate')
RUNS_COMPILER = re.compile(r" -c ")


class Package(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        first_place = fresh_folder("prefix")
        run(CMAKE, "--install", os.environ["ZCONSTRUCT_BUILD"], "--prefix", first_place)
        first_place.rename(fresh_folder(PREFIX.name))

    def test_every_program_runs_from_the_moved_prefix(self) -> None:
        programs = list((PREFIX / "bin").iterdir())
        self.assertIn(PREFIX / "bin/zht", programs)
        for program in programs:
            self.assertIn(program.name, run(program, "--help"))

    def test_the_installed_novel_editor_exports_its_sample(self) -> None:
        if not (PREFIX / "bin/novel-editor").exists():
            self.skipTest("Novel is not built")
        game = fresh_folder("sunset")
        run(PREFIX / "bin/novel-editor", "export", "--release", PREFIX / "share/zconstruct/novel/samples/sunset", game)
        self.assertIn("Egor: Here I am.", run(game / "novel-player", "--transcript"))

    def test_zht_finds_the_installed_headers_without_flags(self) -> None:
        description = json.loads(run(PREFIX / "bin/zht", "describe", QUICKSTART / "Sword.h"))
        self.assertEqual([entry["name"] for entry in description["classes"]], ["USword"])

    def test_a_request_for_an_older_version_is_met(self) -> None:
        [file] = PREFIX.rglob("ZConstructConfigVersion.cmake")
        script = PREFIX.parent / "version.cmake"
        script.write_text(f'include([[{file}]])\nmessage("${{PACKAGE_VERSION_COMPATIBLE}}")\n')
        for version, answer in {"0.0.1": "TRUE", "999": "FALSE"}.items():
            self.assertEqual(run(CMAKE, f"-DPACKAGE_FIND_VERSION={version}", "-P", script).strip(), answer)

    def test_the_package_names_no_folder_of_the_machine_that_built_it(self) -> None:
        files = list(PREFIX.rglob("*.cmake"))
        self.assertIn("ZConstructConfig.cmake", [file.name for file in files])
        for file in files:
            self.assertNotIn(str(CHECKOUT), file.read_text(), file)
            self.assertNotIn(os.environ["ZCONSTRUCT_BUILD"], file.read_text(), file)


class Linking(unittest.TestCase):
    """One optimized build with link-time optimization, section stripping and hidden visibility."""

    folder: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = fresh_folder("linking")
        options = ["-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON"]
        Project(HERE / "Linking", cls.folder, *options).build()

    def run_program(self, *arguments: str, order: str = "forward") -> list[str]:
        return run(self.folder / f"consumer_{order}", *arguments).splitlines()

    def test_hazard_16_and_21_classes_used_only_by_name_stay_and_two_modules_may_share_a_name(self) -> None:
        self.assertCountEqual(self.run_program("list"), [
            "/Script/ConsumerCircles.Circle Hole=(Width=3) Size=(Width=3) Corners=0",
            "/Script/ConsumerPotions.Item Healing=20",
            "/Script/ConsumerShapes.Shape Size=(Width=3) Corners=0",
            "/Script/ConsumerWeapons.Item Damage=7",
        ])

    def test_hazard_17_link_order_does_not_change_the_registry(self) -> None:
        self.assertEqual(self.run_program("list"), self.run_program("list", order="backward"))

    def test_hazard_17_creating_an_object_before_main_is_a_clear_error(self) -> None:
        output = run(self.folder / "consumer_forward", "list", succeeds=False, CREATE_BEFORE_MAIN="1")
        self.assertIn("FObjectSystem", output)
        self.assertIn("static initializer", output)

    def test_hazard_18_libraries_share_one_object_for_each_type(self) -> None:
        self.assertEqual(self.run_program("shared"), self.run_program("list"))

    def test_hazard_26_a_module_loads_once_while_another_thread_looks_types_up(self) -> None:
        lines = self.run_program("late", str(self.folder / "libConsumerLate.so"))
        self.assertEqual(lines[0], "loaded, started")
        self.assertEqual(sum(line.startswith("/Script/ConsumerLate.Star ") for line in lines), 1)

    def test_a_missing_library_is_named(self) -> None:
        output = run(self.folder / "consumer_forward", "late", self.folder / "libAbsent.so", succeeds=False)
        self.assertRegex(output, r"Cannot load .*libAbsent\.so")


class RebuildingWithNinja(unittest.TestCase):
    """One project, edited step by step in the order of the tests' names."""

    generator = "Ninja"
    compiler = os.environ["CXX"]
    project: Project
    first_log: str

    @classmethod
    def setUpClass(cls) -> None:
        root = fresh_folder(f"größe 世界 {cls.generator}")
        shutil.copytree(HERE / "Rebuilding", root / "my source")
        cls.project = Project(
            root / "my source", root / "my build", f"-DCMAKE_CXX_COMPILER={cls.compiler}", generator=cls.generator)
        cls.first_log = cls.project.build()

    def edit(self, name: str, old: str, new: str) -> None:
        file = self.project.source / "Stock" / name
        self.assertIn(old, file.read_text())
        file.write_text(file.read_text().replace(old, new))

    def assert_builds(self, *properties: str) -> None:
        self.project.build()
        self.assertCountEqual(run(self.project.folder / "list_stock").split(), properties)
        self.assert_nothing_to_do()

    def assert_nothing_to_do(self) -> None:
        log = self.project.build()
        self.assertNotRegex(log, RUNS_ZHT)
        self.assertNotRegex(log, RUNS_COMPILER)

    def test_1_hazard_14_and_15_a_clean_parallel_build_passes_with_odd_paths_and_twin_headers(self) -> None:
        self.assertRegex(self.first_log, RUNS_ZHT)
        self.assertRegex(self.first_log, RUNS_COMPILER)
        self.assert_builds("Apple.Count:int32", "Banana.bBent:bool")

    def test_2_hazard_12_no_change_runs_neither_zht_nor_the_compiler(self) -> None:
        self.assert_nothing_to_do()
        self.project.configure()
        self.assert_nothing_to_do()

    def test_3_hazard_14_a_failed_run_changes_no_output_and_fails_again(self) -> None:
        before = self.project.generated_files()
        self.assertTrue(before)
        self.edit("A/Item.h", "FCount Count", "FCount Number")
        self.edit("B/Item.h", "bool bBent", "FUnknown bBent")
        for _ in range(2):
            self.assertRegex(self.project.build(succeeds=False), r"Item\.h:\d+:\d+: error: .*FUnknown")
            self.assertEqual(self.project.generated_files(), before)

        # Hazard 12: the same input gives the same bytes, which are not written again.
        self.edit("A/Item.h", "FCount Number", "FCount Count")
        self.edit("B/Item.h", "FUnknown bBent", "bool bBent")
        self.assertRegex(self.project.build(), RUNS_ZHT)
        self.assertEqual(self.project.generated_files(), before)

    def test_4_hazard_13_an_included_alias_changes(self) -> None:
        self.edit("Count.h", "int32", "int64")
        self.assert_builds("Apple.Count:int64", "Banana.bBent:bool")

    def test_5_hazard_13_a_definition_changes(self) -> None:
        self.project.configure("-DSTOCK_DEFINITIONS=WITH_RIPENESS")
        self.assert_builds("Apple.Count:int64", "Apple.Ripeness:float", "Banana.bBent:bool")

    def test_6_hazard_13_a_header_is_deleted(self) -> None:
        (self.project.source / "Stock/B/Item.h").unlink()
        self.assert_builds("Apple.Count:int64", "Apple.Ripeness:float")

    def test_7_a_header_is_added(self) -> None:
        text = (HERE / "Rebuilding/Stock/B/Item.h").read_text().replace("Banana", "Cherry").replace("Item", "Cherry")
        (self.project.source / "Stock/Cherry.h").write_text(text)
        self.assert_builds("Apple.Count:int64", "Apple.Ripeness:float", "Cherry.bBent:bool")

    def test_8_hazard_12_a_clean_build_gives_the_bytes_that_the_edits_led_to(self) -> None:
        before = {file: content for file, (content, _) in self.project.generated_files().items()}
        shutil.rmtree(self.project.folder)
        options = [f"-DCMAKE_CXX_COMPILER={self.compiler}", "-DSTOCK_DEFINITIONS=WITH_RIPENESS"]
        self.project.configure("-G", self.generator, *options)
        self.project.build("--target", "ConsumerStock")
        self.assertEqual({file: content for file, (content, _) in self.project.generated_files().items()}, before)


class RebuildingWithMake(RebuildingWithNinja):
    generator = "Unix Makefiles"
    compiler = os.environ["OTHER_CXX"]


class Inspecting(unittest.TestCase):
    def test_a_game_gets_the_installed_inspector_without_node(self) -> None:
        project = Project(HERE / "Inspecting", fresh_folder("inspecting"))
        self.assertNotRegex(project.build(), r"\b(node|npm|esbuild) ")
        self.assertIn("does not link", run(project.folder / "without_inspector", "-Inspect", succeeds=False))

        command = [str(project.folder / "with_inspector"), "-Inspect"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env={"PATH": ""}) as game:
            try:
                link = next(line for line in game.stdout or [] if b"token=" in line).decode().split()[-1]
                root, token = link.split("?token=")
                opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                opener.addheaders = [("Authorization", f"Bearer {token}")]
                for path, text in {"main.js": b"/api/objects", "api/classes": b'"AActor"'}.items():
                    with opener.open(root + path) as answer:
                        self.assertIn(text, answer.read())
            finally:
                game.terminate()
        self.assertEqual(game.returncode, 0)

    def test_without_node_the_plugins_are_left_out_with_a_notice(self) -> None:
        project = Project(CHECKOUT, fresh_folder("no node"), "-DZCONSTRUCT_NODE=/nowhere/node")
        self.assertIn("leaving out the plugins: they need npm and Node", project.configure())
        targets = project.build("--", "-t", "targets", "all")
        self.assertIn("coinrush", targets)
        self.assertNotRegex(targets, "ZConstructInspector|docs_inspector")


class Embedding(unittest.TestCase):
    """ZConstruct's sources inside a user's project, where Catch2 and the benchmarks' peers must not be looked for."""

    def configure(self, name: str, *options: str) -> Project:
        project = Project(HERE / "Embedding", fresh_folder(name), f"-DCHECKOUT={CHECKOUT}", *options)
        cache = (project.folder / "CMakeCache.txt").read_text()
        self.assertNotRegex(cache, r"(?i)catch2|qt6|rttr|entt_|protobuf|python")
        self.assertIn("CMAKE_BUILD_TYPE:STRING=\n", cache)
        return project

    def test_add_subdirectory_with_the_static_runtime(self) -> None:
        project = self.configure(
            "subdirectory", f"-DCMAKE_CXX_COMPILER={os.environ['OTHER_CXX']}", "-DCMAKE_UNITY_BUILD=ON",
            "-DZCONSTRUCT_SHARED=OFF", f"-DZCONSTRUCT_HOST_ZHT={PREFIX / 'bin/zht'}")
        project.build()
        program = project.folder / "quickstart/quickstart"
        self.assertIn("Dawnbreaker", run(program))
        self.assertNotIn("libZConstruct", run("ldd", program))

    def test_fetch_content_would_build_zht_and_then_run_it_and_build_nothing_unused(self) -> None:
        project = self.configure("fetched", "-DWITH_FETCH_CONTENT=ON")
        commands = project.build("--", "-t", "commands", "all")
        self.assertRegex(commands, r"(?s)-o \S*/zht .*/zht generate.* -o quickstart/quickstart ")
        self.assertNotRegex(commands, r"-o \S*(framework|tools|plugins|examples)/")

    def test_a_top_level_build_without_tests_says_so(self) -> None:
        project = Project(CHECKOUT, fresh_folder("top"), "-DBUILD_TESTING=OFF")
        self.assertIn("leaving out the tests", project.configure())
        self.assertNotIn("Catch2_DIR", (project.folder / "CMakeCache.txt").read_text())


if __name__ == "__main__":
    unittest.main()
