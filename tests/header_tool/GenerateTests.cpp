#include "Sandbox.h"
#include "TestFramework.h"

namespace
{
/** A module in which Holder.h includes Part.h, which includes Alias.h, and Loner.h only declares UHolder. */
struct FModuleFixture : FSandbox
{
	FModuleFixture()
	{
		Write("Alias.h", "#pragma once\nusing FCount = int;\n");
		Write("Part.h",
			"#pragma once\n#include \"Alias.h\"\n#include \"Part.generated.h\"\n"
			"USTRUCT() struct FPart { GENERATED_BODY() UPROPERTY() FCount Count;\n#ifdef EXTRA\nUPROPERTY() bool "
			"bExtra;\n#endif\n};\n");
		Write("Holder.h", R"(#pragma once
			#include "Part.h"
			#include "Holder.generated.h"
			UCLASS() class UHolder : public UObject { GENERATED_BODY() public: UFUNCTION(BlueprintNativeEvent) void Open(FPart Part); };
			UCLASS() class UHeir : public UHolder
			{
				GENERATED_BODY()
				using Super::Open;
				void Open_Implementation(FPart Part) override;
				UPROPERTY() TSubclassOf<UObject> Kind = Super::StaticClass();
			};
			inline void UHolder::Open_Implementation(FPart) {})");
		WriteHeader("Loner.h", "USTRUCT() struct FLoner { GENERATED_BODY() UPROPERTY() class UHolder* Holder; };");
	}

	[[nodiscard]] FZhtResult Generate(
		const std::vector<std::string>& Extra = {}, const std::string& Output = "Out") const
	{
		std::vector<std::string> Arguments{"generate", "--verbose", "--module=Kit", "--shards=2", "--output=" + Output};
		Arguments.insert(Arguments.end(), Headers.begin(), Headers.end());
		Arguments.insert(Arguments.end(), Extra.begin(), Extra.end());
		return Run(Arguments);
	}

	/** Checks how much a run parses, and that it leaves what a run from nothing would. */
	void CheckRegenerates(int Parsed, const std::vector<std::string>& Extra = {}) const
	{
		CHECK_CONTAINS(Generate(Extra).Output, "parsed " + std::to_string(Parsed) + " of");
		Remove("New");
		REQUIRE(Generate(Extra, "New").Status == 0);
		CHECK(ReadFolder("Out/Include") == ReadFolder("New/Include"));
		CHECK(ReadFolder("Out/Source") == ReadFolder("New/Source"));
	}

	std::vector<std::string> Headers{"Alias.h", "Holder.h", "Loner.h", "Part.h"};
};
}

TEST_CASE_METHOD(FModuleFixture, "Old generated headers have no effect on new ones", "[hazard-2]")
{
	const FZhtResult First = Generate({"-IOut/Include"});
	CHECK(First.Errors == "");
	const auto Clean = ReadFolder("Out/Include");
	Write("Out/Include/Holder.generated.h", "#error stale\n");
	Remove("Out/Kit.state");
	CHECK(Generate({"-IOut/Include"}).Errors == "");
	CHECK(ReadFolder("Out/Include") == Clean);
}

TEST_CASE_METHOD(FModuleFixture, "Nothing is parsed or rewritten without a change", "[hazard-12]")
{
	REQUIRE(Generate().Status == 0);
	const auto GetTimes = [this]
	{
		return std::vector{GetWriteTime("Out/Include/Part.generated.h"), GetWriteTime("Out/Source/Kit__Part.gen.inl"),
			GetWriteTime("Out/Source/Kit.0.gen.cpp"), GetWriteTime("Out/Include/ZConstructManifests/Kit.manifest")};
	};
	const auto Before = GetTimes();
	CheckRegenerates(0);
	Write("Part.h", Read("Part.h") + "// Nothing that is reflected.\n");
	CheckRegenerates(2);
	CHECK(GetTimes() == Before);
}

TEST_CASE_METHOD(FModuleFixture, "An edit redoes the headers that it can affect, and no others", "[hazard-13]")
{
	REQUIRE(Generate().Status == 0);
	SECTION("A header that nothing includes")
	{
		WriteHeader("Loner.h", "UENUM() enum class ELoner { A };");
		CheckRegenerates(1);
	}
	SECTION("An alias two includes away")
	{
		Write("Alias.h", "#pragma once\nusing FCount = double;\n");
		CheckRegenerates(2);
		CHECK_CONTAINS(Read("Out/Source/Kit__Part.gen.inl"), "Z_Kind::Double");
		CHECK_CONTAINS(Read("Out/Kit.d"), "/Alias.h");
	}
	SECTION("A define")
	{
		CheckRegenerates(3, {"-DEXTRA"});
		CHECK_CONTAINS(Read("Out/Source/Kit__Part.gen.inl"), "bExtra");
	}
	SECTION("A deleted header whose class another only declares")
	{
		Remove("Holder.h");
		std::erase(Headers, "Holder.h");
		CheckRegenerates(1);
		CHECK_CONTAINS(Read("Out/Source/Kit__Loner.gen.inl"), ".ClassName = \"UHolder\"");
		CHECK(Read("Out/Source/Kit.0.gen.cpp").find("UHolder") == std::string::npos);
	}
	SECTION("A plain header that gains a marker")
	{
		WriteHeader("Other.h", "");
		Write("Plain.h", "");
		Headers.insert(Headers.end(), {"Other.h", "Plain.h"});
		CheckRegenerates(1);
		WriteHeader("Plain.h", "UENUM() enum class EPlain { A };");
		CheckRegenerates(1);
	}
	SECTION("A lost output, and a damaged state")
	{
		Remove("Out/Include/Loner.generated.h");
		CheckRegenerates(1);
		Write("Out/Kit.state", Read("Out/Kit.state").substr(0, 500));
		CheckRegenerates(3);
	}
}

TEST_CASE_METHOD(FModuleFixture, "A failed run changes no output, and fails again until it is mended", "[hazard-14]")
{
	REQUIRE(Generate().Status == 0);
	const auto Before = ReadFolder("Out");
	Write("Alias.h", "#pragma once\nusing FCount = float;\n");
	WriteHeader("Loner.h", "USTRUCT() struct FLoner { GENERATED_BODY() UPROPERTY() FMissing Value; };");
	CHECK(Generate().Status == 1);
	CHECK(Generate().Status == 1);
	CHECK(ReadFolder("Out") == Before);
	WriteHeader("Loner.h", "");
	CheckRegenerates(3);
}

TEST_CASE_METHOD(FModuleFixture, "A header that gains or loses a namesake is generated anew", "[hazard-15]")
{
	REQUIRE(Generate().Status == 0);
	WriteHeader("Sub folder/Loner.h", "UENUM() enum class ELoner { A };");
	Headers.emplace_back("Sub folder/Loner.h");
	CheckRegenerates(2);
	CHECK_CONTAINS(Read("Out/Kit.d"), "/Sub\\ folder/Loner.h");

	Write("Sub folder/Loner.h", "#include \"Loner.generated.h\"\n");
	CHECK_CONTAINS(Generate().Errors, "add #pragma once");
	Headers.pop_back();
	CheckRegenerates(1);
}

TEST_CASE_METHOD(FModuleFixture, "A clash with a header that was not edited is still found", "[hazard-21]")
{
	REQUIRE(Generate().Status == 0);
	WriteHeader("Loner.h", "USTRUCT() struct FHolder { GENERATED_BODY() };");
	const FZhtResult Result = Generate();
	CHECK_CONTAINS(Result.Errors, "Loner.h:3:18: error: 'FHolder' and 'UHolder'");
	CHECK_CONTAINS(Result.Errors, "Holder.h:4:19: note:");
}

TEST_CASE_METHOD(FModuleFixture, "A module finds its dependency's types through the include path", "[hazard-21]")
{
	REQUIRE(Generate().Status == 0);
	WriteHeader("User/User.h",
		"namespace user { USTRUCT() struct FPart { GENERATED_BODY() UPROPERTY() ::UObject* Any; }; }\n"
		"USTRUCT() struct FUser { GENERATED_BODY() UPROPERTY() class UHeir* Heir; };");
	Write("User/User.cpp", "#include \"User.h\"\n#include \"Holder.h\"\n");
	const FZhtResult Result = Run({"generate", "--verbose", "--module=User", "--output=User/Out",
		"--source=User/User.cpp", "-I.", "-IOut/Include"});
	CHECK(Result.Errors == "");
	CHECK(Result.Output == "User: parsed 1 of 1 headers\n");
	CHECK_CONTAINS(Read("User/Out/Source/User__User.gen.inl"), "Z_Construct_UClass_UHeir_NoRegister");
	CHECK_CONTAINS(Read("User/Out/Source/User.0.gen.cpp"), "\"Kit\"");
}

TEST_CASE_METHOD(FModuleFixture, "A specifier that undoes a parent's reaches the generated table", "[generated]")
{
	WriteHeader("Loner.h", "UCLASS(NonTransient) class ULoner : public UObject { GENERATED_BODY() };");
	REQUIRE(Generate().Status == 0);
	CHECK_CONTAINS(Read("Out/Source/Kit__Loner.gen.inl"), ".ClearedFlags = CLASS_Transient");
}

TEST_CASE_METHOD(FModuleFixture, "An output that cannot be written is named, and the next run mends it", "[hazard-14]")
{
	Write("Out/Include/Part.generated.h/InTheWay", "");

	const FZhtResult Result = Generate();

	CHECK(Result.Status == 1);
	CHECK_CONTAINS(Result.Errors, "Part.generated.h': Is a directory");
	Remove("Out/Include/Part.generated.h");
	CheckRegenerates(3);
}
