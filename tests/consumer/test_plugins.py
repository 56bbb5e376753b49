"""zconstruct_add_plugin and zconstruct_add_tests, from the installed package. CTest runs one class at a time."""

import json
import os
import re
import shutil
import unittest
from pathlib import Path

from project import CMAKE, PREFIX, Project, fresh_folder, run

PROJECT = Path(__file__).resolve().parents[1] / "porting/Project"
CTEST = Path(CMAKE).with_name("ctest")
COMPILER = f"-DCMAKE_CXX_COMPILER={os.environ['OTHER_CXX']}"


def unwrap(output: str) -> str:
    """CMake breaks the lines of its errors."""
    return " ".join(output.split())


def rules(body: str, members: str = "") -> str:
    return (f"using System.IO;\nnamespace UnrealBuildTool.Rules {{ public class Mod : ModuleRules {{ {members}\n"
            f"public Mod(ReadOnlyTargetRules Rules) : base(Rules) {{\n{body}\n}} }} }}\n")


class BuildRules(unittest.TestCase):
    """Each case adds to PublicDefinitions, which it calls D."""

    def read(self, content: bytes, succeeds: bool = True) -> str:
        folder = fresh_folder("rules")
        folder.mkdir(parents=True)
        (folder / "Mod.Build.cs").write_bytes(content)
        (folder / "read.cmake").write_text(f"""
            include("{next(PREFIX.rglob('ZConstructPlugins.cmake'))}")
            _zconstruct_read_build_rules("{folder}/Mod.Build.cs" Mod /plugin rules PublicDefinitions)
            message("${{rules_PublicDefinitions}}")""")
        return run(CMAKE, "-P", folder / "read.cmake", succeeds=succeeds).strip().replace(str(folder), "/mod")

    def evaluate(self, body: str, members: str = "") -> str:
        return self.read(re.sub(r"\bD\b", "PublicDefinitions", rules(body, members)).encode())

    def test_lists_and_strings(self) -> None:
        for body, expected in [
            ('D.Add("A"); D.AddRange(new string[] { "B", "C", });', "A;B;C"),
            ('D.AddRange(new[] {"A"}); D.AddRange(new List<string>() {"B"}); D.AddRange(["C", "E"]);', "A;B;C;E"),
            ('// D.Add("A"); {\n/* D.Add("B");\n ) **/ D.Add("http://c" /* [ */);', "http://c"),
            ('D.AddRange(new string[] {\n "A", // "B",\n /*"C",*/ "E" });  D.Remove("A");', "E"),
            ('string[] Names = { "A", "B" }; foreach (var It in Names) this.D.Add(It + "=1");', "A=1;B=1"),
            (r'D.Add("A=\"x\""); D.Add(@"B=""y\"""); D.Add("C=[1]");', r'A="x";B="y\";C=[1]'),
            ('D.Add(Path.Combine(ModuleDirectory, "x")); D.Add($"{PluginDirectory}/y");', "/mod/x;/plugin/y"),
            ('D.Add(string.Format("V={0}.{1}", Rules.Version.MajorVersion, 2 + 1));', "V=5.3"),
            ('D.Add("E=" + (Rules.bBuildEditor ? "1" : "0")); D.Add(Target.Platform.ToString());', "E=0;Linux"),
        ]:
            with self.subTest(body):
                self.assertEqual(self.evaluate(body), expected)

    def test_conditions(self) -> None:
        for condition, holds in [
            ("Target.bBuildEditor", False), ("Rules.bBuildEditor == true", False), ("!Target.bBuildEditor", True),
            ("Target.Type == TargetRules.TargetType.Editor", False), ("Target.Type != TargetType.Server", True),
            ("Target.Platform == UnrealTargetPlatform.Win64 || Target.Platform == UnrealTargetPlatform.Linux", True),
            ("Target.Platform.IsInGroup(UnrealPlatformGroup.Windows)", False),
            ("Target.IsInPlatformGroup(UnrealPlatformGroup.Unix)", True),
            ("Target.Configuration != UnrealTargetConfiguration.Shipping && !(true && false)", True),
            ("Target.Version.MajorVersion > 5 || Target.Version.MinorVersion >= 5", True),
            ("Target.Version.MinorVersion < 3", False), ("true || false && false", True),
            ("Directory.Exists(ModuleDirectory)", True), ("Target.bBuildEditor && Mystery()", False),
        ]:
            with self.subTest(condition):
                body = f'if ({condition}) D.Add("True"); else {{ D.Add("False"); }}'
                self.assertEqual(self.evaluate(body), str(holds))

    def test_branches_directives_and_members(self) -> None:
        self.assertEqual(self.evaluate("""
            const bool bFlag = false;
            if (bFlag) if (true) D.Add("No"); else D.Add("No");
            if (bFlag) { D.Add("No"); } else if (bOn) { D.Add("A"); } else { D.Add("No"); }
            #if UE_5_6_OR_LATER
            D.Add("No");
            #elif UE_4_26_OR_LATER && !UE_6_0_OR_LATER // A comment
            D.Add("B");
            #else
            D.Add("No");
            #endif
            if (Load(Rules, "C")) D.Add(Third);
            D.Add(Short);
            try { D.Add("F"); } catch (Exception) { D.Add("No"); }""", """
            private static readonly bool bOn = true;
            string Third { get { return Path.GetFullPath(Path.Combine(PluginDirectory, "a/../b")); } }
            string Short => "E";
            bool Load(ReadOnlyTargetRules T, string What)
            { if (T.bBuildEditor) return false; D.Add(What); return true; }
            """), "A;B;C;/plugin/b;E;F")

    def test_what_cannot_be_worked_out_is_reported_with_its_line(self) -> None:
        output = self.evaluate('if (Mystery()) D.Add("No"); else D.Add("A");\nD.Add(Env.Get("x"));\n'
                               'for (;;) { D.Add("No"); }\nif (Mystery()) Console.WriteLine("harmless");')
        self.assertEqual(re.findall(r"Build\.cs:(\d+): (\w+)", output),
                         [("4", "cannot"), ("5", "cannot"), ("6", "passing")])
        self.assertIn("A", output.splitlines())

    def test_encodings_and_line_ends(self) -> None:
        text = rules('// © größe\nPublicDefinitions.Add("Größe世");')
        for encoding, mark in [("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-le", "\ufeff"), ("utf-16-be", "\ufeff"),
                               ("utf-16-le", "")]:
            for end in ["\n", "\r\n", "\r"]:
                with self.subTest(encoding=encoding, end=end):
                    self.assertEqual(self.read((mark + text.replace("\n", end)).encode(encoding)), "Größe世")
        self.assertEqual(self.read(rules('// ©\nPublicDefinitions.Add("A");').encode("cp1252")), "A")

    def test_a_broken_file_is_named(self) -> None:
        for text, message in [(rules("Add(1;"), "Mod.Build.cs:5: this bracket matches no other"),
                              ("class Mod : ModuleRules\n{", "Mod.Build.cs:2: a bracket here is never closed"),
                              ("", "Mod.Build.cs has no constructor")]:
            self.assertIn(message, unwrap(self.read(text.encode(), succeeds=False)))


class Messages(unittest.TestCase):
    """A plugin with one module, Mod, which is configured many times and never compiled."""

    def setUp(self) -> None:
        self.source = fresh_folder("messages/source")
        self.build = self.source.with_name("build")
        self.write("P/P.uplugin", '{"Modules": [{"Name": "Mod"}]}')
        self.write("P/Source/Mod/Mod.Build.cs", rules(""))

    def write(self, name: str, text: str, encoding: str = "utf-8") -> None:
        (self.source / name).parent.mkdir(parents=True, exist_ok=True)
        (self.source / name).write_bytes(text.encode(encoding))

    def configure(self, commands: str = "zconstruct_add_plugin(P/P.uplugin)", succeeds: bool = True) -> str:
        self.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.25)\nproject(M CXX)\n"
                   f"find_package(ZConstruct REQUIRED)\n{commands}\n")
        return unwrap(run(CMAKE, "-S", self.source, "-B", self.build, "-G", "Ninja", COMPILER,
                          f"-DCMAKE_PREFIX_PATH={PREFIX}", succeeds=succeeds))

    def check_includes(self, succeeds: bool) -> str:
        return run(CMAKE, "--build", self.build, "--target", "P_includes", succeeds=succeeds)

    def test_each_missing_header_has_one_message_with_the_files_that_need_it(self) -> None:
        self.write("P/Source/Mod/Panel.h", '#include "Widgets/SWidget.h"\n')
        self.write("P/Source/Mod/A.cpp", '\ufeff#include "Panel.h"\r\n#include <vector>\r\n')
        self.write("P/Source/Mod/B.cpp", '#include <Widgets/SWidget.h>\n#  include "Sound/SoundCue.h"\n')
        self.write("P/Source/Mod/C.cpp", '#if WITH_EDITOR\n#include "Panel.h"\n#include "Editor.h"\n#endif\n'
                   '/*\n#include "Old.h"\n*/\n')
        self.configure()
        found = re.findall(r"has no header (\S+).*\n.*\n((?:    .*\n)+)", self.check_includes(False))
        self.assertEqual([(name, files.split()) for name, files in found], [
            ("Sound/SoundCue.h", ["Source/Mod/B.cpp"]),
            ("Widgets/SWidget.h", ["Source/Mod/A.cpp", "Source/Mod/B.cpp"])])
        self.assertIn("There is an #include of it in Source/Mod/Panel.h", self.check_includes(False))
        self.configure("zconstruct_add_plugin(P/P.uplugin EXCLUDE Source/Mod/A.cpp P/Source/Mod/B.cpp)")
        self.check_includes(True)

    def test_a_target_added_later_stands_in_for_a_dependency(self) -> None:
        self.write("P/Source/Mod/Mod.Build.cs", rules('PrivateDependencyModuleNames.Add("UMG");'))
        self.write("P/Source/Mod/A.cpp", '#include "Components/Widget.h"\n')
        self.write("StandIns/Components/Widget.h", "")
        output = self.configure("zconstruct_add_plugin(P/P.uplugin)\nadd_library(UMG INTERFACE)\n"
                                "target_include_directories(UMG INTERFACE StandIns)")
        self.assertNotIn("not available", output)
        self.check_includes(True)

    def test_a_file_that_needs_an_excluded_class_is_named(self) -> None:
        self.write("P/Source/Mod/Hud.h", '#include "Hud.generated.h"\n')
        self.write("P/Source/Mod/Game.cpp", '#include "Hud.h"\n')
        self.configure("zconstruct_add_plugin(P/P.uplugin EXCLUDE Hud.h)")
        self.assertIn("Source/Mod/Hud.h is left out, so its types do not exist [excluded-header] "
                      "It is needed by: Source/Mod/Game.cpp", unwrap(self.check_includes(False)))

    def test_a_descriptor_as_people_save_it(self) -> None:
        self.write("P/P.uplugin", '\ufeff{ // Ours\r\n"modules": [{"name": " Mod ", "type": "runtime"},\r\n'
                   '{"Name": "Tool", "TYPE": "UncookedOnly"},], "Description": "a; [b"}', "utf-16-le")
        output = self.configure("zconstruct_add_plugin(P/P.uplugin)\ntarget_compile_definitions(Mod PRIVATE X)")
        self.assertIn("skipping the module Tool, which is for the editor", output)

    def test_a_bad_descriptor(self) -> None:
        for text, message in [
            ('{\n"Modules": [}', "P.uplugin:2:13: Syntax error"), ("[]", "must hold a JSON object"),
            ('{"Modules": 3}', '"Modules" must be a list'),
            ('{"Modules": [{}]}', 'entry 1 of "Modules" needs a "Name"'),
            ('{"Modules": [{"Name": "A B"}]}', "'A B' cannot name a module"),
            ('{"Modules": [{"Name": "Lost"}]}', "there is no Lost.Build.cs"),
        ]:
            self.write("P/P.uplugin", text)
            self.assertIn(message, self.configure(succeeds=False))

    def test_a_bad_call(self) -> None:
        add = "zconstruct_add_plugin(P/P.uplugin)\n"
        for commands, message in [
            ("zconstruct_add_plugin(P)", "there is no plugin file"), (add + add, "has been added already"),
            ("zconstruct_add_plugin(P/P.uplugin A.cpp)", "expected <file.uplugin> [EXCLUDE"),
            ("zconstruct_add_plugin(P/P.uplugin EXCLUDE Typo.cpp)", "EXCLUDE names Typo.cpp, which is not in"),
            ("add_custom_target(Mod)\n" + add, "a target of that name exists already"),
            ("zconstruct_add_tests(t)", "expected <executable> MODULES"),
            ("zconstruct_add_tests(t MODULES Nod)", "no target is named Nod"),
        ]:
            self.assertIn(message, self.configure(commands, succeeds=False))


class Installed(unittest.TestCase):
    """tests/porting/Project, built once in a folder with an odd name."""

    project: Project

    @classmethod
    def setUpClass(cls) -> None:
        root = fresh_folder("größe, of plugins")
        shutil.copytree(PROJECT, root / "my source")
        cls.project = Project(root / "my source", root / "my build", COMPILER)
        cls.project.build()

    def run_blight(self, *arguments: str, succeeds: bool = False) -> str:
        return run(self.project.folder / "blight_tests", *arguments, succeeds=succeeds)

    def test_what_is_left_out_is_a_notice(self) -> None:
        output = self.project.configure()
        for notice in ["skipping the module OrchardEditor", "not available: UMG, Slate\n", "without the plugin Niagara",
                       "OrchardSign.h together with its source file"]:
            self.assertEqual(output.count(notice), 1, output)

    def test_a_second_build_has_nothing_to_do(self) -> None:
        self.assertIn("no work to do", self.project.build())

    def test_a_game_links_one_module_and_plays_the_plugins_map(self) -> None:
        self.assertEqual(run(self.project.folder / "farm", "/Orchard/Grove", "-Frames=1"),
                         "LogTemp: Display: Orchard starts\n")

    def test_ctest_lists_and_runs_each_test_by_name(self) -> None:
        output = run(CTEST, "--test-dir", self.project.folder, "--show-only=json-v1")
        listing = json.loads(output[output.index("{"):])
        self.assertEqual([test["name"] for test in listing["tests"]], [
            "Orchard.Bears fruit in its map", "Orchard.Has its config", "Blight.Miscounts", "Blight.Never ends",
            'Blight.Odd "${name}"; [a\\b größe', "Dormant"])
        output = run(CTEST, "--test-dir", self.project.folder, "-E", "Never", succeeds=False)
        self.assertIn("1 tests failed out of 4", output)
        self.assertIn("Blight.Miscounts (Failed)", output)
        self.assertIn("Dormant (Disabled)", output)

    def test_a_failure_has_its_place_and_both_values(self) -> None:
        output = self.run_blight("-Timeout=0.05")
        self.assertIn("Blight.cpp:13: error: Expected 'Apples' to be 5, but it was 4.", output)
        self.assertIn("error: A latent command had not finished after 0.05 seconds.", output)
        self.assertIn("1 passed, 2 failed, 1 disabled", output)

    def test_the_command_line_selects_tests(self) -> None:
        self.assertEqual(self.run_blight("-List", "bl*count", "--filter=never", succeeds=True),
                         "Blight.Miscounts\nBlight.Never ends\n")
        self.assertIn("RunTest returned false", self.run_blight("-Test=Dormant"))
        self.assertIn("No test matches 'Dormont'. The closest is Dormant", self.run_blight("Dormont"))
        self.assertIn("Bad argument '-Timeout=soon'", self.run_blight("-Timeout=soon"))
        self.assertIn("-Filter", self.run_blight("--help", succeeds=True))


if __name__ == "__main__":
    unittest.main()
