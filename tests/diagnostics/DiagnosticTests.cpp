#include "Cases.h"
#include "Sandbox.h"
#include "TestFramework.h"

#include <algorithm>
#include <set>

namespace
{
std::string ExpandSource(std::string_view Source)
{
	const std::string Top = "#pragma once\n#include \"Case.generated.h\"\n";
	const std::string Rest(Source.substr(Source.find(':') + 1));
	if (Source.starts_with("class:"))
	{
		return Top + "UCLASS() class UCase : public UObject { GENERATED_BODY() public:\n" + Rest + "\n};\n";
	}
	if (Source.starts_with("struct:"))
	{
		return Top + "USTRUCT() struct FCase { GENERATED_BODY()\n" + Rest + "\n};\n";
	}
	return (Source.starts_with("file:") ? Rest : Top + std::string(Source)) + "\n";
}

FZhtResult DescribeSource(std::string_view Source)
{
	const FSandbox Sandbox;
	Sandbox.Write("Case.h", ExpandSource(Source));
	return Sandbox.Run({"describe", "Case.h"});
}

/** The text between each Opening and the Closing after it. */
std::vector<std::string> FindBetween(const std::string& Text, std::string_view Opening, char Closing)
{
	std::vector<std::string> Parts;
	for (size_t At = Text.find(Opening); At != std::string::npos; At = Text.find(Opening, At + 1))
	{
		const size_t Start = At + Opening.size();
		Parts.push_back(Text.substr(Start, Text.find(Closing, Start) - Start));
	}
	return Parts;
}

size_t CountFindings(const std::string& Errors)
{
	return FindBetween(Errors, "error: ", '\n').size() + FindBetween(Errors, "warning: ", '\n').size();
}

void CheckCase(const FDiagnosticCase& Case)
{
	std::string Text = ExpandSource(Case.Source);
	const size_t Blamed = Text.find('`');
	Text.erase(Blamed, 1);
	const std::string Before = Text.substr(0, Blamed);
	const std::string Place = "Case.h:" + std::to_string(std::count(Before.begin(), Before.end(), '\n') + 1) + ":" + std::to_string(Blamed - Before.rfind('\n')) + ": ";

	const FSandbox Sandbox;
	Sandbox.Write("Case.h", Text);
	Sandbox.WriteHeader("Neighbour.h", "");
	const FZhtResult Result = Sandbox.Run({"generate", "--module=Cases", "--output=Out", "Case.h"});
	const bool bWarning = FSandbox::ReadProjectFile("docs/diagnostics.md").find("`" + std::string(Case.Name) + "` | warning") != std::string::npos;

	INFO(Text << Result.Errors);
	CHECK_CONTAINS(Result.Errors, Place + (bWarning ? "warning: " : "error: "));
	CHECK_CONTAINS(Result.Errors, "[" + std::string(Case.Name) + "]\n");
	CHECK_CONTAINS(Result.Errors, Case.Says);
	CHECK(CountFindings(Result.Errors) == 1);
	CHECK(Result.Status == (bWarning ? 0 : 1));
	CHECK(Sandbox.ReadFolder("Out").empty() != bWarning);
}

void CheckCases(int Hazard)
{
	for (const FDiagnosticCase& Case : DiagnosticCases)
	{
		if (Case.Hazard == Hazard)
		{
			CheckCase(Case);
		}
	}
}
}

TEST_CASE("An undeclared type is an error and gives no output", "[hazard-1]")
{
	CheckCases(1);
}

TEST_CASE("A marker without a declaration of its kind is an error", "[hazard-3]")
{
	CheckCases(3);
}

TEST_CASE("What reflection cannot hold is refused by name", "[hazard-6]")
{
	CheckCases(6);
}

TEST_CASE("A misspelt or malformed specifier is an error", "[hazard-9]")
{
	CheckCases(9);
}

TEST_CASE("Two types of one reflected name are an error that names both", "[hazard-21]")
{
	CheckCases(21);
}

TEST_CASE("A reflected base that may not be at offset zero is an error", "[hazard-22]")
{
	CheckCases(22);
}

TEST_CASE("A pointer that the collector cannot see gives a warning", "[hazard-27]")
{
	CheckCases(27);
}

TEST_CASE("Each other mistake gives one diagnostic, at its place", "[diagnostics]")
{
	CheckCases(0);
}

TEST_CASE("Members that cannot dangle give no warning", "[hazard-27]")
{
	const FZhtResult Result = DescribeSource(R"(class:
		struct FNode { FNode* Next; TArray<FNode> Children; const char* Text; };
		FNode Root;
		TWeakObjectPtr<UObject> Observed;
		TArray<TSoftObjectPtr<UObject>> Assets;
		TFunction<void(UObject*)> Callback;
		DECLARE_MULTICAST_DELEGATE_OneParam(FOnSeen, UObject*);
		FOnSeen OnSeen;
		UPROPERTY() UObject* Marked;
		UObject* Excused; // zht: allow(untracked-pointer)
		// zht: allow(untracked-pointer)
		UObject* AlsoExcused;
		};
		UCLASS() class UReporter : public UObject { GENERATED_BODY()
		static void AddReferencedObjects(UObject* This, FReferenceCollector& Collector);
		UObject* Reported;)");
	CHECK(Result.Errors == "");
	CHECK(Result.Status == 0);
}

TEST_CASE("An opt-out covers one member, and --allow covers all", "[hazard-27]")
{
	const FSandbox Sandbox;
	Sandbox.Write("Case.h", ExpandSource("class: UObject* First; // zht: allow(untracked-pointer)\nUObject* Second;"));
	const std::string Errors = Sandbox.Run({"describe", "Case.h"}).Errors;
	CHECK(CountFindings(Errors) == 1);
	CHECK_CONTAINS(Errors, "'UCase::Second'");
	CHECK(Sandbox.Run({"describe", "--allow", "untracked-pointer", "Case.h"}).Errors == "");
}

TEST_CASE("A diagnostic shows the source line with the place underlined", "[diagnostics]")
{
	CHECK_CONTAINS(DescribeSource("class:\t/* \xC3\xA9 */ UObject* Target = nullptr;").Errors,
		"Case.h:4:20: warning: 'UCase::Target' is hidden from the garbage collector and may dangle [untracked-pointer]\n"
		"    4 |     /* \xC3\xA9 */ UObject* Target = nullptr;\n"
		"      |                      ^~~~~~\n"
		"note: add UPROPERTY() to keep it alive, or use TWeakObjectPtr<UObject> to observe it\n");
}

TEST_CASE("One run reports all of a header's errors, in order", "[diagnostics]")
{
	const FZhtResult Result = DescribeSource("class: UPROPERTY(Tranzient) int32 A;\nUPROPERTY() FMissing B;\n"
		"UPROPERTY() char* C;\nUFUNCTION(Server) int32 D();");
	CHECK(FindBetween(Result.Errors, " [", ']') == std::vector<std::string>{"unknown-specifier", "unknown-type", "unsupported-type", "invalid-rpc"});
	CHECK(Result.Output.empty());
}

TEST_CASE("A header saved as UTF-16 is refused with the fix", "[hazard-10]")
{
	const std::string Prefix = GENERATE(std::string("\xFF\xFE"), std::string("\xFE\xFF\0", 3), std::string());
	std::string Wide = Prefix;
	for (const char Character : ExpandSource("struct: UPROPERTY() int32 Value;"))
	{
		Wide.append({Character, '\0'});
	}
	const FSandbox Sandbox;
	Sandbox.Write("Case.h", Wide);
	const FZhtResult Result = Sandbox.Run({"describe", "Case.h"});
	CHECK_CONTAINS(Result.Errors, "Case.h: error: the file is saved as UTF-16");
	CHECK_CONTAINS(Result.Errors, "[unsupported-encoding]\nnote: save it as UTF-8");
	CHECK(Result.Status == 1);
}

TEST_CASE("A marker in a source file is an error", "[diagnostics]")
{
	const FSandbox Sandbox;
	Sandbox.Write("Main.cpp", "USTRUCT() struct FLocal { GENERATED_BODY() };\n");
	CHECK_CONTAINS(Sandbox.Run({"generate", "--module=Cases", "--output=Out", "--source=Main.cpp"}).Errors, "[marker-in-source]");
}

TEST_CASE("The check of a key's hash is left to the compiler, at the user's line", "[diagnostics]")
{
	const FSandbox Sandbox;
	Sandbox.Write("Case.h", ExpandSource("struct: UPROPERTY() TSet<FTransform> Keys;"));
	REQUIRE(Sandbox.Run({"generate", "--module=Cases", "--output=Out", "Case.h"}).Status == 0);
	const std::string Fragment = Sandbox.Read("Out/Source/Cases__Case.gen.inl");
	CHECK_CONTAINS(Fragment, "#line 4 \"");
	CHECK_CONTAINS(Fragment, "'Keys' has keys of type 'FTransform', which needs GetTypeHash and operator== [unhashable-key]");
}

TEST_CASE("The manual lists exactly the diagnostics that zht has, and each is tested", "[diagnostics]")
{
	std::set<std::string> InTool{"unhashable-key", "invalid-event", "invalid-rpc"};
	for (const auto& [Name, Text] : FSandbox::ReadProjectFolder("header_tool"))
	{
		std::string Packed = Text;
		std::erase_if(Packed, [](char Character) { return Character == ' ' || Character == '\t' || Character == '\n'; });
		for (const char* Call : {".Error(\"", ".Warning(\""})
		{
			const std::vector<std::string> Names = FindBetween(Packed, Call, '"');
			InTool.insert(Names.begin(), Names.end());
		}
	}
	std::set<std::string> Tested{"unhashable-key", "unsupported-encoding", "marker-in-source"};
	for (const FDiagnosticCase& Case : DiagnosticCases)
	{
		Tested.emplace(Case.Name);
	}
	const std::vector<std::string> Documented = FindBetween(FSandbox::ReadProjectFile("docs/diagnostics.md"), "\n| `", '`');
	CHECK(std::set(Documented.begin(), Documented.end()) == InTool);
	CHECK(Tested == InTool);
}
