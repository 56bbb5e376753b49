#include "HAL/IConsoleManager.h"
#include "ObjectFixture.h"
#include "StringChecks.h"

static FString TypeInConsole(const TCHAR* Input)
{
	FStringOutputDevice Output;
	return IConsoleManager::Get().ProcessUserConsoleInput(Input, Output, nullptr) ? FString(Output) : "unknown";
}

TEST_CASE("The console shows and sets variables of each type, and refuses bad values", "[console]")
{
	float Drag = 0.25f;
	const FAutoConsoleVariableRef DragVariable("test.Drag", Drag, "Slows things.");
	const TAutoConsoleVariable<int32> Lives("test.Lives", 3, "");
	const TAutoConsoleVariable<bool> God("test.God", false, "", ECVF_Cheat);
	const TAutoConsoleVariable<FString> Name("test.Name", "Ada", "");
	const FAutoConsoleVariable Fixed("test.Fixed", 1, "", ECVF_ReadOnly);
	const TCHAR* const Dialogue[][2] = {{"TEST.drag", R"(test.Drag = "0.25")"},
		{"test.Drag ?", "test.Drag: Slows things."}, {"  test.Drag\t0.1 ", R"(test.Drag = "0.1")"},
		{"test.Drag 1,5", R"(test.Drag takes a number, not "1,5")"}, {"test.Lives=true", R"(test.Lives = "1")"},
		{"test.Lives 5", R"(test.Lives = "5")"}, {"test.Lives 2.5", R"(test.Lives takes a whole number, not "2.5")"},
		{"test.Lives 99999999999", R"(test.Lives takes a whole number, not "99999999999")"},
		{"test.God 1", R"(test.God = "true")"}, {R"(test.Name "Grace H")", R"(test.Name = "Grace H")"},
		{"test.Fixed 2", "test.Fixed is read-only"}, {"test.Live 1", "unknown"}, {"", "unknown"}};
	for (const auto& [Input, Answer] : Dialogue)
	{
		CHECK_TEXT(TypeInConsole(Input), Answer);
	}
	CHECK((Drag == 0.1f && Lives.GetValueOnGameThread() == 5 && God->GetInt() == 1
		&& Name.GetValueOnAnyThread() == "Grace H"));
	CHECK(IConsoleManager::Get().FindTConsoleVariableDataInt("test.Lives")->GetValueOnGameThread() == 5);
	CHECK_FALSE(IConsoleManager::Get().FindTConsoleVariableDataFloat("test.Lives"));
}

TEST_CASE("A variable heeds priorities, tells of changes, and can keep its value while unregistered", "[console]")
{
	IConsoleManager& Console = IConsoleManager::Get();
	const FLogCapture Log;
	int32 Changes = 0;
	int32 Sinks = 0;
	const FAutoConsoleVariableSink Sink(FConsoleCommandDelegate::CreateLambda([&] { ++Sinks; }));
	IConsoleVariable* Speed = Console.RegisterConsoleVariable("test.Speed", 1, "");
	Speed->SetOnChangedCallback(FConsoleVariableDelegate::CreateLambda([&](IConsoleVariable*) { ++Changes; }));
	Speed->Set(2.9f);
	Speed->Set(8, ECVF_SetByGameSetting);
	CHECK((Speed->GetInt() == 2 && Speed->GetDefaultValue() == "1"));
	CHECK_CONTAINS(Log.Text, "higher priority");
	Speed->SetWithCurrentPriority("4");
	Console.CallAllConsoleVariableSinks();
	Console.CallAllConsoleVariableSinks();
	CHECK((Changes == 2 && Sinks == 1));

	for (const int32 Expected : {4, 1})
	{
		Console.UnregisterConsoleObject("test.Speed", Expected == 4);
		CHECK(Console.RegisterConsoleVariable("test.Speed", 1, "")->GetInt() == Expected);
	}
	Console.UnregisterConsoleObject("test.Speed");
}

TEST_CASE("A command gets its arguments, is listed, and may unregister itself", "[console]")
{
	IConsoleManager& Console = IConsoleManager::Get();
	const FAutoConsoleCommand Echo("list.Echo", "",
		FConsoleCommandWithArgsAndOutputDeviceDelegate::CreateLambda(
			[](const TArray<FString>& Arguments, FOutputDevice& Output)
			{ Output.Log(FString::Join(Arguments, "|")); }));
	Console.RegisterConsoleCommand(
		"list.Away", "", FConsoleCommandDelegate::CreateLambda([&] { Console.UnregisterConsoleObject("list.Away"); }));
	FString Names;
	Console.ForEachConsoleObjectThatStartsWith(
		FConsoleObjectVisitor::CreateLambda([&](const TCHAR* Name, IConsoleObject*) { Names += Name; }), "LIST.");
	CHECK_TEXT(Names, "list.Awaylist.Echo");
	CHECK_TEXT(TypeInConsole(R"(list.Echo a  "b c")"), "a|b c");
	CHECK_TEXT(TypeInConsole("list.Away"), "");
	CHECK_TEXT(TypeInConsole("list.Away"), "unknown");
}
