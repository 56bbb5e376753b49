#include "Bulb.h"
#include "FatalError.h"
#include "ObjectFixture.h"
#include "TestFramework.h"
#include "UObject/CollectionBlock.h"
#include "UObject/GarbageCollection.h"
#include "UObject/GeneratedTables.h"
#include "UObject/Package.h"
#include "UObject/StrongObjectPtr.h"
#include "UObject/TypeRegistration.h"
#include "UObject/UObjectHash.h"
#include "Wiring.h"

#include <deque>

namespace
{
struct FOnDemandFixture
{
	FOnDemandFixture() { GetModuleEvents().Empty(); }

	static std::string TakeEvents() { return *std::exchange(GetModuleEvents(), {}); }
	static int32 CountTypesNamed(FName Name)
	{
		TArray<UObject*> Types;
		GetObjectsOfClass(UField::StaticClass(), Types);
		return Types.RemoveAll([Name](const UObject* Type) { return Type->GetFName() == Name; });
	}

	FObjectSystem System{EModuleLoading::OnDemand};
	FModuleManager& Manager = FModuleManager::Get();
};
}

TEST_CASE("Modules start after their dependencies, with or without reflected types, and end in reverse")
{
	GetModuleEvents().Empty();
	{
		const FObjectSystem System;
	}
	CHECK(std::string(*GetModuleEvents()) == "+Wiring +Bulbs +Alarm -Alarm -Bulbs -Wiring ");
}

/** Starts a child process as if these modules had been linked too, and gives its error or the modules in order. */
static std::string StartWithModules(const TArray<ZConstruct::Detail::FModuleTable>& Tables)
{
	return FatalErrorOf(
		[&]
		{
			std::deque<ZConstruct::Detail::FModuleRegistrar> Registrars;
			for (const ZConstruct::Detail::FModuleTable& Table : Tables)
			{
				Registrars.emplace_back(Table);
			}
			FModuleManager::Get().OnModulesChanged().AddLambda(
				[](FName Name, EModuleChangeReason) { GetModuleEvents() += Name.ToString() + ";"; });
			const FObjectSystem System;
			checkf(false, "%s", *GetModuleEvents());
		});
}

TEST_CASE("Modules that do not depend on each other start by name, whatever the order of linking")
{
	UPackage* Slots[3] = {};

	CHECK_CONTAINS(StartWithModules({{&Slots[0], "Yew", ZC_GENERATED_REVISION},
					   {&Slots[1], "Zinc", ZC_GENERATED_REVISION}, {&Slots[2], "Xenon", ZC_GENERATED_REVISION}}),
		"Xenon;Yew;Zinc;");
}

template <char Letter>
static UEnum* NoteRegistration()
{
	GetModuleEvents().AppendChar(Letter);
	return nullptr;
}

TEST_CASE_METHOD(FOnDemandFixture, "The types of modules that arrive together are made by module name too")
{
	using namespace ZConstruct::Detail;
	static constexpr FEnumGetter Getters[3][1] = {
		{NoteRegistration<'Y'>}, {NoteRegistration<'Z'>}, {NoteRegistration<'X'>}};
	UPackage* Slots[3] = {};
	const FModuleTable Tables[] = {
		{.Slot = &Slots[0], .Name = "Yew", .Revision = ZC_GENERATED_REVISION, .Enums = Getters[0]},
		{.Slot = &Slots[1], .Name = "Zinc", .Revision = ZC_GENERATED_REVISION, .Enums = Getters[1]},
		{.Slot = &Slots[2], .Name = "Xenon", .Revision = ZC_GENERATED_REVISION, .Enums = Getters[2]}};
	const auto RegisterAll = [&]
	{
		const FModuleRegistrar First(Tables[0]);
		const FModuleRegistrar Second(Tables[1]);
		const FModuleRegistrar Third(Tables[2]);
		ProcessNewlyLoadedUObjects();
		checkf(false, "%s", *GetModuleEvents());
	};

	CHECK_CONTAINS(FatalErrorOf(RegisterAll), "XYZ");
}

TEST_CASE("A module that is stale, linked twice or named like another stops the program with the fix")
{
	UPackage* Slots[2] = {};
	const auto StartWithTwins = [&](uint32 Checksum)
	{
		return StartWithModules(
			{{&Slots[0], "Twin", ZC_GENERATED_REVISION, 1}, {&Slots[1], "Twin", ZC_GENERATED_REVISION, Checksum}});
	};

	CHECK_CONTAINS(StartWithModules({{&Slots[0], "Stale", 0}}), "Stale was generated for revision 0");
	CHECK_CONTAINS(StartWithTwins(1), "The module Twin is in this program twice");
	CHECK_CONTAINS(StartWithTwins(2), "Two different modules are named Twin");
}

TEST_CASE_METHOD(FOnDemandFixture, "A file that is no library is refused by name")
{
	CHECK_CONTAINS(Manager.LoadModulesFromFile("/dev/null").GetError(), "Cannot load /dev/null");
}

TEST_CASE_METHOD(FOnDemandFixture, "On demand, a module's types are absent until it loads")
{
	Manager.LoadModuleChecked("Wiring");
	CHECK(CountTypesNamed("Bulb") == 0);
	Manager.LoadModuleChecked("Alarm");
	CHECK(CountTypesNamed("Bulb") == 1);
	CHECK(TakeEvents() == "+Wiring +Bulbs +Alarm ");
}

TEST_CASE_METHOD(FOnDemandFixture, "A missing module is named, with the one that may be meant")
{
	const FString Error = Manager.TryLoadModule("Bulbz").GetError();
	CHECK_CONTAINS(Error, "the module Bulbz is missing");
	CHECK_CONTAINS(Error, "Did you mean Bulbs?");
}

TEST_CASE_METHOD(FOnDemandFixture, "Loading and unloading leaves each type once, and then not at all", "[hazard-19]")
{
	for (int32 Round = 0; Round < 3; ++Round)
	{
		Manager.LoadModuleChecked("Bulbs");
		CHECK(NewObject<UBulb>()->Watts == 40);
		CHECK(StaticEnum<EBulbTint>()->GetNameStringByValue(1) == "Cold");
		CHECK(CountTypesNamed("Bulb") + CountTypesNamed("BulbSocket") + CountTypesNamed("EBulbTint") == 3);

		CHECK(std::string(*Manager.TryUnloadModule("Bulbs").GetError()).empty());
		CHECK(CountTypesNamed("Bulb") + CountTypesNamed("BulbSocket") + CountTypesNamed("EBulbTint") == 0);
		CHECK_FALSE(FindFirstObject<UClass>("Bulb"));
		CHECK_FALSE(FindObject<UPackage>(nullptr, "/Script/Bulbs"));
		CHECK(FGarbageCollector::VerifyReferences().IsOk());
	}
	CHECK(TakeEvents() == "+Wiring +Bulbs -Bulbs +Bulbs -Bulbs +Bulbs -Bulbs ");
}

TEST_CASE_METHOD(FOnDemandFixture, "A module in use is not unloaded, and the error names the users", "[hazard-20]")
{
	Manager.LoadModuleChecked("Bulbs");
	TStrongObjectPtr<UObject> Held;
	const char* Expected = "";
	SECTION("an instance")
	{
		UBulb* Bulb = NewObject<UBulb>(GetTransientPackage(), "Porch");
		Bulb->Next = NewObject<UBulb>(GetTransientPackage(), "Hall");
		Held.Reset(Bulb);
		Expected = "Hall";
	}
	SECTION("a type")
	{
		Held.Reset(FBulbSocket::StaticStruct());
		Expected = "BulbSocket";
	}
	CHECK_CONTAINS(Manager.TryUnloadModule("Bulbs").GetError(), Expected);
	CHECK(TakeEvents() == "+Wiring +Bulbs -Bulbs +Bulbs ");

	Held.Reset();
	CollectGarbage(RF_NoFlags);
	CHECK(CountTypesNamed("Bulb") == 1);
	CHECK(Manager.TryUnloadModule("Bulbs").IsOk());
}

TEST_CASE_METHOD(
	FOnDemandFixture, "A module is not even shut down while others need it, or in a callback", "[hazard-20]")
{
	Manager.LoadModuleChecked("Alarm");
	CHECK_CONTAINS(Manager.TryUnloadModule("Bulbs").GetError(), "these modules depend on it: Alarm");
	CHECK_CONTAINS(Manager.TryUnloadModule("Nothing").GetError(), "it is not loaded");
	const ZConstruct::Detail::FCollectionBlock Block;
	CHECK_CONTAINS(Manager.TryUnloadModule("Alarm").GetError(), "between frames");
	CHECK(TakeEvents() == "+Wiring +Bulbs +Alarm ");
}

#ifdef DOORBELL_LIBRARY
TEST_CASE_METHOD(FOnDemandFixture, "A shared library loads by name, and again by path after unloading", "[hazard-19]")
{
	Manager.LoadModuleChecked("Doorbell");
	CHECK(CountTypesNamed("Doorbell") == 1);
	CHECK(Manager.UnloadModule("Doorbell"));
	CHECK(CountTypesNamed("Doorbell") == 0);
	CHECK(Manager.LoadModulesFromFile(DOORBELL_LIBRARY).IsOk());
	CHECK(CountTypesNamed("Doorbell") == 1);
	CHECK_FALSE(Manager.IsModuleLoaded("Bulbs"));
}

TEST_CASE_METHOD(FOnDemandFixture, "A shared module stays while a delegate is bound to its code", "[hazard-20]")
{
	const auto Call = [](const TCHAR* Function)
	{
		UObject* Doorbell = FindFirstObject<UClass>("Doorbell")->GetDefaultObject();
		Doorbell->ProcessEvent(Doorbell->FindFunctionChecked(Function), nullptr);
	};
	Manager.LoadModuleChecked("Doorbell");
	Call("Listen");
	CHECK_CONTAINS(Manager.TryUnloadModule("Doorbell").GetError(), "still bound to its code (1)");
	CHECK(CountTypesNamed("Doorbell") == 1);

	Call("StopListening");
	CHECK(Manager.TryUnloadModule("Doorbell").IsOk());
}
#endif
