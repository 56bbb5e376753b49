#include "Sandbox.h"
#include "TestFramework.h"

#include <nlohmann/json.hpp>

namespace
{
using FJson = nlohmann::json;

FJson ParseResult(const FZhtResult& Result)
{
	REQUIRE(Result.Errors == "");
	REQUIRE(Result.Status == 0);
	return FJson::parse(Result.Output);
}

FJson DescribeHeader(std::string_view Body)
{
	const FSandbox Sandbox;
	Sandbox.WriteHeader("Sample.h", Body);
	return ParseResult(Sandbox.Run({"describe", "Sample.h"}));
}

FJson DescribeMembers(const std::string& Members)
{
	return DescribeHeader(
		"UCLASS() class USample : public UObject { GENERATED_BODY() public:\n" + Members + "\n};")["classes"][0];
}

FJson Pluck(const FJson& List, const char* Key)
{
	FJson Values = FJson::array();
	for (const FJson& Entry : List)
	{
		Values.push_back(Entry.value(Key, FJson()));
	}
	return Values;
}

FJson GetToolTips(const FJson& List)
{
	return Pluck(Pluck(List, "metadata"), "ToolTip");
}
}

TEST_CASE("A marker attaches across attributes, macros, comments and a semicolon", "[hazard-3]")
{
	FJson Types = DescribeHeader(R"(
		UCLASS(Abstract);
		// A comment.
		class UE_DEPRECATED(5.0, "Old; very") SAMPLE_API alignas(16) UOld : public UObject
		{
			GENERATED_BODY(
			);
			UPROPERTY()
			[[maybe_unused]] class UOld* Next;
			UFUNCTION()
			[[nodiscard]] FORCEINLINE int32 Get() const { return 1; }
		};)");
	CHECK(Types["classes"][0]["name"] == "UOld");
	CHECK(Types["classes"][0]["flags"] == FJson{"CLASS_Abstract"});
	CHECK(Pluck(Types["classes"][0]["properties"], "name") == FJson{"Next"});
	CHECK(Pluck(Types["classes"][0]["functions"], "name") == FJson{"Get"});
}

TEST_CASE("The compiler's own headers are found without flags", "[hazard-4]")
{
	const FSandbox Sandbox;
	Sandbox.Write("Sample.h",
		"#include <cstddef>\n#include <stdarg.h>\n#include \"Sample.generated.h\"\n"
		"USTRUCT() struct FSample { GENERATED_BODY() UPROPERTY() std::ptrdiff_t Distance; };");
	CHECK(ParseResult(Sandbox.Run({"describe", "Sample.h"}))["structs"][0]["properties"][0]["kind"] == "Int64");
}

TEST_CASE("Namespaces, aliases and export macros are resolved", "[hazard-5]")
{
	FJson Types = DescribeHeader(R"(
		namespace a::b { inline namespace v1 { USTRUCT() struct SAMPLE_API FPart { GENERATED_BODY() }; } }
		namespace shorter = a::b;
		template <class T> using TList = TArray<T>;
		typedef int FCount;
		USTRUCT() struct FWhole { GENERATED_BODY() UPROPERTY() TMap<FCount, TList<shorter::FPart>> Parts; };)");
	CHECK(Pluck(Types["structs"], "name") == FJson{"a::b::FPart", "FWhole"});
	CHECK(Types["structs"][1]["properties"][0]["type"] == "TMap<int32, TArray<a::b::FPart>>");
}

TEST_CASE("Markers in comments, strings and false branches are ignored", "[hazard-7]")
{
	const FSandbox Sandbox;
	Sandbox.WriteHeader("Sample.h", R"text(
		// UCLASS() \
		UCLASS()
		/* USTRUCT() */
		inline const char* Raw = R"x(UPROPERTY() )" GENERATED_BODY()
		#include "Other.generated.h"
		)x";
		USTRUCT() struct FSample
		{
			GENERATED_BODY()
			int32 Big = 1'000; char Quote = '"'; const char* Text = "UPROPERTY() \" UPROPERTY()";
		#if 0
			UPROPERTY(it's prose) FNothing Never;
		#endif
			UPROPERTY()
		#if LEVEL > 1
			int32 High;
		#else
			int32 Low;
		#endif
		#if defined(LEVEL)
			UPROPERTY(Transient)
		#endif
			int32 Shared;
		};)text");
	CHECK(
		Pluck(ParseResult(Sandbox.Run({"describe", "Sample.h"}))["structs"][0]["properties"], "name") == FJson{"Low"});
	CHECK(Pluck(ParseResult(Sandbox.Run({"describe", "-D", "LEVEL=2", "Sample.h"}))["structs"][0]["properties"], "name")
		== FJson{"High", "Shared"});
}

TEST_CASE("A signature keeps its references and default arguments", "[hazard-8]")
{
	FJson Function =
		DescribeMembers(R"(UFUNCTION() const FString& Run(int32 Count, FString& Out, UPARAM(ref) float& Both,
		const FVector& Where = FVector(1, /* y */ 2,
			3), TMap<int32, int32> Map = TMap<int32, int32>(), UPARAM(DisplayName = "a, b") const UObject* Who = nullptr) const;)")
			["functions"][0];
	CHECK(Function["return_type"] == "const FString&");
	CHECK(Pluck(Function["parameters"], "type")
		== FJson{"int32", "FString&", "float&", "const FVector&", "TMap<int32, int32>", "const UObject*"});
	CHECK(Pluck(Function["parameters"], "default")
		== FJson{nullptr, nullptr, nullptr, "FVector(1, 2, 3)", "TMap<int32, int32>()", "nullptr"});
	CHECK(Function["parameters"][2]["flags"] == FJson{"CPF_Parm", "CPF_OutParm", "CPF_ReferenceParm"});
	CHECK(Function["parameters"][5]["metadata"]["DisplayName"] == "a, b");
}

TEST_CASE("Metadata keeps its quotes, commas and backslashes, and specifiers take any case", "[hazard-9]")
{
	FJson Property = DescribeMembers(R"x(UPROPERTY(editANYWHERE, category = Item|Text, /* why */
		Meta = (A = "say \"hi\", (ok); #1", B = "C:\\dir\d", C = -1.5f, D, E = true, F = (X, "Y"), G = "a" "b", H = R"(")", I = TEXT("t")),)
		int32 Value;)x")["properties"][0];
	CHECK(Property["flags"][0] == "CPF_Edit");
	CHECK(Property["metadata"]
		== FJson{{"Category", "Item|Text"}, {"A", "say \"hi\", (ok); #1"}, {"B", "C:\\dir\\d"}, {"C", "-1.5f"},
			{"D", ""}, {"E", "true"}, {"F", "X, Y"}, {"G", "ab"}, {"H", "\""}, {"I", "t"}});
}

TEST_CASE("A header reads the same however it was saved", "[hazard-10]")
{
	const auto Describe = [](const std::string& Mark, const std::string& LineEnd, const std::string& Accent)
	{
		std::string Text = Mark;
		for (const std::string& Line : {std::string("#include \"Größe 1.generated.h\""), "/** Caf" + Accent,
				 std::string(" * au lait. */"), std::string("USTRUCT() struct FSample {"),
				 std::string("GENERATED_BODY()"), "// " + Accent, std::string("UPROPERTY() int32 Value; };")})
		{
			Text += Line + LineEnd;
		}
		const FSandbox Sandbox;
		Sandbox.Write("mes entêtes/Größe 1.h", Text);
		return ParseResult(Sandbox.Run({"describe", "mes entêtes/Größe 1.h"}));
	};
	FJson Plain = Describe("", "\n", "é");
	CHECK(Plain["structs"][0]["metadata"]["ToolTip"] == "Café\nau lait.");
	CHECK(Describe("\xEF\xBB\xBF", "\r\n", "é") == Plain);
	CHECK(Describe("", "\r", "é") == Plain);
	CHECK(Describe("", "\r\n", "\xE9") == Plain);
}

TEST_CASE("Enumerators keep their exact values", "[hazard-11]")
{
	FJson Enums = DescribeHeader(R"(using FSmall = uint8;
		UENUM() enum class EByte : FSmall { Same = 255 };
		UENUM() enum class ESigned { Same = -1 };
		UENUM() enum class EWide : uint64 { Same = 1ULL << 63 UMETA(Hidden), Next };)")["enums"];
	CHECK(Enums[0]["values"][0]["value"] == 255);
	CHECK(Enums[1]["values"][0]["value"].dump() == "-1");
	CHECK(Pluck(Enums[2]["values"], "value").dump() == "[9223372036854775808,9223372036854775809]");
	CHECK(Pluck(Enums[2]["values"], "metadata").dump() == R"([{"Hidden":""},{}])");
}

TEST_CASE("The comment that belongs to a declaration becomes its tooltip", "[describe]")
{
	FJson Class = DescribeMembers(R"(
		// A heading.

		UPROPERTY() int32 A; // About A, but not documentation.
		UPROPERTY() int32 B; ///< After.
		/// Two
		/// lines.
		UPROPERTY(meta = (Odd = "; {#}")) int32 C;
		/** Ignored. */
		UPROPERTY(meta = (tooltip = "Given.")) int32 D;
		//~ Begin section
		UPROPERTY() int32 E;)");
	CHECK(GetToolTips(Class["properties"]) == FJson{nullptr, "After.", "Two\nlines.", "Given.", nullptr});

	FJson Enum = DescribeHeader("UENUM() enum class EOne {\n/** First. */\nA,\nB,\nC, // Third.\nD };")["enums"][0];
	CHECK(GetToolTips(Enum["values"]) == FJson{"First.", nullptr, "Third.", nullptr});
}

TEST_CASE("Only members that need WITH_EDITORONLY_DATA are editor-only", "[describe]")
{
	FJson Class = DescribeMembers("#if WITH_EDITORONLY_DATA && 1\nUPROPERTY() int32 A;\n#endif\n"
								  "#if !WITH_EDITORONLY_DATA\n#else\nUPROPERTY() int32 B;\n#endif\n"
								  "#if WITH_EDITORONLY_DATA || 1\nUPROPERTY() int32 C;\n#endif\nUPROPERTY() int32 D;");
	std::string EditorOnly;
	for (const FJson& Property : Class["properties"])
	{
		EditorOnly += Property["flags"].back() == "CPF_EditorOnly" ? Property["name"].get<std::string>() : "";
	}
	CHECK(EditorOnly == "AB");
}

TEST_CASE("A container property is a true member to the rest of its header", "[describe]")
{
	const std::string Bag = "USTRUCT() struct FBag { GENERATED_BODY() UPROPERTY() TArray<int32> Items; };\n";
	CHECK(DescribeHeader(Bag + "inline FBag Full{.Items = {1, 2}};")["structs"][0]["properties"][0]["type"]
		== "TArray<int32>");
	CHECK(DescribeHeader(
			  Bag + "UENUM() enum class ESame { Yes = sizeof(FBag) == sizeof(TArray<int32>) };")["enums"][0]["values"]
																								[0]["value"]
		== 1);
}

TEST_CASE("Describe knows the types of included headers but prints only those it was asked for", "[describe]")
{
	const FSandbox Sandbox;
	Sandbox.WriteHeader("Library/Base.h", "UCLASS() class LIBRARY_API UBase : public UObject { GENERATED_BODY() };");
	Sandbox.Write("Sample.h",
		"#include <Base.h>\n#include \"Sample.generated.h\"\nUCLASS() class USample : public UBase { GENERATED_BODY() "
		"};");
	CHECK(Pluck(ParseResult(Sandbox.Run({"describe", "-ILibrary", "Sample.h"}))["classes"], "super") == FJson{"UBase"});
}

TEST_CASE("The command line explains itself and its mistakes", "[describe]")
{
	const FSandbox Sandbox;
	CHECK_CONTAINS(Sandbox.Run({"--help"}).Output, "describe");
	CHECK_CONTAINS(Sandbox.Run({"generate", "--help"}).Output, "--module");
	CHECK(Sandbox.Run({"--version"}).Output.starts_with("zht "));
	CHECK(Sandbox.Run({"describe"}).Status == 2);
	CHECK_CONTAINS(Sandbox.Run({"generate", "--module=a-b", "--output=Out"}).Errors, "identifier");

	const FZhtResult Missing = Sandbox.Run({"describe", "Gone.h"});
	CHECK(Missing.Errors == "zht: error: cannot read 'Gone.h': no such file\n");
	CHECK(Missing.Status == 1);
}

TEST_CASE("The page of specifiers is what the table says", "[describe]")
{
	INFO("Run: zht specifiers > docs/specifiers.md");
	CHECK(FSandbox().Run({"specifiers"}).Output == FSandbox::ReadProjectFile("docs/specifiers.md"));
}

TEST_CASE("A backslash joins lines that end in CRLF, and a prefixed string hides its markers", "[hazard-10]")
{
	FJson Class = DescribeMembers("// Not this one: \\\r\nUPROPERTY() int32 Joined;\r\n"
								  "const wchar_t* Text = L\"UPROPERTY()\";\r\nUPROPERTY() int32 Real;");
	CHECK(Pluck(Class["properties"], "name") == FJson{"Real"});
}

TEST_CASE("A specifier can leave a flag out, and add to a list", "[describe]")
{
	FJson Class = DescribeHeader(R"(UCLASS(HideCategories = (A, B), HideCategories = C)
		class USample : public UObject { GENERATED_BODY() UFUNCTION(BlueprintPure = false) int32 Roll() const; };)")
		["classes"][0];
	CHECK(Class["metadata"]["HideCategories"] == "A B C");
	CHECK_CONTAINS(Class["functions"][0]["flags"].dump(), "FUNC_BlueprintCallable");
	CHECK(Class["functions"][0]["flags"].dump().find("FUNC_BlueprintPure") == std::string::npos);
}

TEST_CASE("Arguments come from a file, and a compiler's flags keep their meaning", "[describe]")
{
	const FSandbox Sandbox;
	Sandbox.Write("Forced.h", "#define FORCED_TYPE double\n");
	Sandbox.WriteHeader("My Sample.h", "USTRUCT() struct FSample { GENERATED_BODY() UPROPERTY() FORCED_TYPE Value; };");
	Sandbox.Write("Arguments", "\xEF\xBB\xBFMy Sample.h\r\n\r\n--\r\nSHELL:-include Forced.h\r\n-Wall\r\n");

	CHECK(ParseResult(Sandbox.Run({"describe", "@Arguments"}))["structs"][0]["properties"][0]["kind"] == "Double");
	CHECK_CONTAINS(Sandbox.Run({"describe", "@Gone"}).Errors, "cannot read the argument file 'Gone'");
}
