#include "Bulb.h"
#include "Misc/PackageName.h"
#include "Modules/Project.h"
#include "ObjectFixture.h"
#include "ScratchDirectory.h"
#include "TestFramework.h"
#include "Wiring.h"

namespace
{
struct FProjectFixture
{
	~FProjectFixture()
	{
		System.Reset();
		FPaths::SetProjectFilePath({});
	}

	/** The first error, or else the modules that started, with a bar before Default. */
	std::string Run(FStringView ProjectText)
	{
		GetModuleEvents().Empty();
		FPaths::SetProjectFilePath(Directory.Write("House.uproject", ProjectText));
		System = MakeUnique<FObjectSystem>(EModuleLoading::OnDemand);
		FStatus Status = Project.Open(FPaths::GetProjectFilePath());
		for (int32 Phase = 0; Status && Phase < ELoadingPhase::None; ++Phase)
		{
			Status = Project.LoadModules(static_cast<ELoadingPhase::Type>(Phase));
			GetModuleEvents() += Phase == ELoadingPhase::PreDefault ? "| " : "";
		}
		return Status ? *GetModuleEvents() : *Status.GetError();
	}

	FScratchDirectory Directory;
	FProject Project;
	TUniquePtr<FObjectSystem> System;
};
}

TEST_CASE_METHOD(FProjectFixture, "Modules load by phase, and bring their dependencies forward")
{
	CHECK(Run(R"({"Modules": [{"Name": "Alarm"}, {"Name": "Bulbs", "LoadingPhase": "PreDefault"}]})")
		== "+Wiring +Bulbs | +Alarm ");
}

TEST_CASE_METHOD(FProjectFixture, "Modules of other programs, and those of the phase None, do not load")
{
	CHECK(Run(R"({"Modules": [{"Name": "Alarm", "LoadingPhase": "None"}, {"Name": "Tools", "Type": "Editor"},
		{"Name": "Bulbs", "PlatformAllowList": ["Win64"]}],
		"Plugins": [{"Name": "Modeling", "Enabled": true, "TargetAllowList": ["Editor"]}]})")
		== "| +Wiring ");
}

TEST_CASE_METHOD(FProjectFixture, "A descriptor reads the same with a mark, CRLF, comments and another case")
{
	CHECK(
		Run("\xEF\xBB\xBF{\r\n// Ours\r\n\"modules\": [{\"name\": \"wiring\", \"loadingphase\": \"predefault\"},]}\r\n")
		== "+Wiring | +Bulbs +Alarm ");
}

TEST_CASE_METHOD(FProjectFixture, "A bad descriptor is refused with its file, line and cause")
{
	const auto [Text, Cause] = GENERATE(table<const char*, const char*>({
		{"{\n\"Modules\" []}", ""},
		{"\n[]", "expected an object"},
		{"{\n\"Modules\": {}}", "must be a list"},
		{"{\n\"FileVersion\": 4}", "up to 3"},
		{"{\"Modules\": [],\n\"Modules\": []}", "given twice"},
		{"{\"Modules\": [\n{}]}", "needs a \"Name\""},
		{"{\"Modules\": [\n{\"Name\": \"../Up\"}]}", "cannot name a module"},
		{"{\"Modules\": [{\"Name\": \"Bulbs\",\n\"LoadingPhase\": \"Soon\"}]}", "cannot be 'Soon'"},
		{"{\"Modules\": [{\"Name\": \"Bulbs\"},\n{\"Name\": \"Bulbs\"}]}", "listed already"},
		{"{\"Modules\": [\n{\"Name\": \"Roof\"}]}", "the module Roof is missing"},
		{"{\"Modules\": [\n{\"Name\": \"Wiring\", \"AdditionalDependencies\": [\"Roof\"]}]}", "Wiring needs Roof"},
		{"{\"Modules\": [\n{\"Name\": \"Wiring\", \"AdditionalDependencies\": [\"Bulbs\"]}]}",
			"Wiring -> Bulbs -> Wiring"},
		{"{\"Plugins\": [\n{\"Name\": \"Garden\"}]}", "the plugin Garden is missing"},
		{"{\"Plugins\": [\n{\"Name\": \"Garden\", \"Enabled\": \"maybe\"}]}", "true or false"},
	}));
	const std::string Error = Run(Text);
	CHECK_CONTAINS(Error, "House.uproject:2:");
	CHECK_CONTAINS(Error, Cause);
}

TEST_CASE_METHOD(FProjectFixture, "A misspelt key is reported")
{
	const FLogCapture Log;
	Run(R"({"EngineAssociation": "5.5", "Modules": [{"Name": "Bulbs", "LoadingFase": "None"}]})");
	CHECK_CONTAINS(Log.Text, "Did you mean \"LoadingPhase\"?");
}

TEST_CASE_METHOD(FProjectFixture, "A plugin brings modules, content, and config that lies below the project's")
{
	Directory.Write("Plugins/Rooms/Lights/Lights.uplugin",
		R"({"CanContainContent": true, "Modules": [{"Name": "Bulbs"}, {"Name": "Alarm"}]})");
	Directory.Write("Plugins/Rooms/Lights/Config/DefaultGame.ini", "[/Script/Bulbs.Bulb]\nWatts=60\nMaker=Plugin\n");
	Directory.Write("Plugins/Rooms/Lights/Content/Shade.json", "{}");
	Directory.Write("Config/DefaultGame.ini", "[/Script/Bulbs.Bulb]\nMaker=Project\n");
	SECTION("enabled by default")
	{
		CHECK(Run("{}") == "| +Wiring +Bulbs +Alarm ");
		CHECK(GetDefault<UBulb>()->Watts == 60);
		CHECK(GetDefault<UBulb>()->Maker == "Project");
		CHECK(FPackageName::DoesPackageExist("/Lights/Shade"));
	}
	SECTION("disabled")
	{
		CHECK(Run(R"({"Plugins": [{"Name": "Lights", "Enabled": false}]})") == "| +Wiring ");
		CHECK(GetDefault<UBulb>()->Watts == 40);
		CHECK_FALSE(FPackageName::MountPointExists("/Lights/"));
	}
}

TEST_CASE_METHOD(FProjectFixture, "Plugins come after those that they need")
{
	Directory.Write("Plugins/A/A.uplugin", R"({"Plugins": [{"Name": "B"}, {"Name": "C", "Optional": true}]})");
	Directory.Write("Plugins/B/B.uplugin", R"({"EnabledByDefault": false})");
	SECTION("which are enabled for them")
	{
		Run("{}");
		REQUIRE(Project.GetEnabledPlugins().Num() == 2);
		CHECK(Project.GetEnabledPlugins()[0].Name == "B");
	}
	SECTION("and may not be disabled")
	{
		CHECK_CONTAINS(Run(R"({"Plugins": [{"Name": "B", "Enabled": false}]})"), "B is needed, but is disabled at");
	}
	SECTION("and a cycle is named")
	{
		Directory.Write("Plugins/B/B.uplugin", R"({"Plugins": [{"Name": "A"}]})");
		CHECK_CONTAINS(Run("{}"), "A -> B -> A");
	}
}
