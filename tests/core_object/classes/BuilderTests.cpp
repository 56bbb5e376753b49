#include "Gate.h"
#include "Misc/ConfigCacheIni.h"
#include "ObjectFixture.h"
#include "Serialization/ObjectGraph.h"
#include "TestFramework.h"
#include "UObject/GarbageCollection.h"
#include "UObject/RuntimeClassBuilder.h"
#include "UObject/RuntimeEvents.h"
#include "UObject/StrongObjectPtr.h"
#include "UObject/UObjectIterator.h"
#include "UObject/UnrealType.h"

static FRuntimeClassBuilder Vault()
{
	return {"Vault", UGate::StaticClass()};
}

static UGate* NewGate(const UClass* Class)
{
	return NewObject<UGate>(nullptr, Class);
}

static int32 CountLiveObjects()
{
	int32 Count = 0;
	for (const UObject* Object : TObjectRange<UObject>(RF_NoFlags))
	{
		Count += Object->GetOuter() != nullptr;
	}
	return Count;
}

TEST_CASE_METHOD(FObjectFixture, "A run-time class has properties of every kind that needs no C++ type", "[classes]")
{
	FRuntimeClassBuilder Builder = Vault();
	const TArray<FString> Types = {"bool", "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64",
		"float", "double", "FString", "std::string", "FName", "FText", "EGateMetal", "TEnumAsByte<EGateMetal>",
		"FTransform", "UGateLock*", "TObjectPtr<UGateLock>", "TSubclassOf<UGate>", "TWeakObjectPtr<UGate>",
		"TSoftObjectPtr<UGate>", "TSoftClassPtr<UGate>", "TScriptInterface<IKnockable>", "FGateSignal",
		"TArray<FVector>", "TSet<FName>", "TOptional<FString>", "TMap<FName,TArray<int32>>"};
	for (const FString& Type : Types)
	{
		Builder.AddProperty("Field" + FString::FromInt(Types.Find(Type)), Type);
	}
	const UClass* Class = *Builder.AddProperty("Row", " FString [ 3 ] ").AddProperty("Next", "Vault*").Build();

	UGate* Gate = NewGate(Class);
	int32 End = sizeof(UGate);
	for (const FString& Type : Types)
	{
		const FProperty* Property = Class->FindPropertyByName(FName("Field" + FString::FromInt(Types.Find(Type))));
		CHECK(Property->GetCPPType().Replace(" ", "") == Type);
		CHECK(Property->GetOffset_ForInternal() >= End);
		CHECK(
			reinterpret_cast<UPTRINT>(Property->ContainerPtrToValuePtr<void>(Gate)) % Property->GetMinAlignment() == 0);
		End = Property->GetOffset_ForInternal() + Property->GetSize();
	}
	CHECK(GetPropertyValue<FTransform>(Gate, "Field17")->Equals(FTransform::Identity));
	CHECK(SetPropertyValue(Gate, "Field15", EGateMetal::Gold));
	CHECK(SetPropertyValue(Gate, "Row[2]", "a string that is freed with its object"));
	CHECK(SetPropertyValue(Gate, "Next", Gate));
	CHECK_FALSE(SetPropertyValue(Gate, "Next", NewObject<UGate>()));
}

TEST_CASE_METHOD(FObjectFixture, "A run-time class has its specifiers, metadata and interfaces", "[classes]")
{
	const UClass* Class =
		*Vault()
			 .AddProperty("Code", "int32", R"(EditAnywhere, savegame, Category = "Locks, bolts")", {{"ClampMin", "0"}})
			 .AddInterface(UKnockable::StaticClass())
			 .SetMetaData("ToolTip", "Holds gold.")
			 .SetAbstract()
			 .Build();
	const FProperty* Code = Class->FindPropertyByName("Code");

	CHECK(Code->HasAllPropertyFlags(CPF_Edit | CPF_SaveGame));
	CHECK(Code->GetMetaData("Category") == "Locks, bolts");
	CHECK(Code->GetMetaData("ClampMin") == "0");
	CHECK(Class->ImplementsInterface(UKnockable::StaticClass()));
	CHECK(Class->GetToolTipText().ToString() == "Holds gold.");
	CHECK(Class->HasAllClassFlags(CLASS_Abstract | CLASS_CompiledFromBlueprint));
	CHECK(FindFirstObject<UClass>("Vault") == Class);
}

TEST_CASE_METHOD(
	FObjectFixture, "Defaults come from the parent, then the overrides, then config", "[classes][hazard-35]")
{
	GConfig->AddLayerText("Game", "[/Runtime/Classes.Deep]\nWidth=9", "built in");
	const UClass* Parent = *Vault()
								.AddProperty("Motto", "FString")
								.SetDefault("Motto", "Keep out")
								.SetDefault("Health", 500)
								.SetDefault("Width", 3)
								.SetDefault("Mood", 4)
								.SetDefaultText("Lock.Strength", "8")
								.Build();
	const UClass* Child =
		*FRuntimeClassBuilder("Deep", Parent).SetDefault("Health", 900).SetDefault("Width", 5).Build();

	const UGate* Gate = NewGate(Child);
	CHECK(*GetPropertyValue<FString>(Gate, "Motto") == "Keep out");
	CHECK(TArray<int32>{Gate->HealthAtInit, Gate->Width, Gate->Mood, Gate->Lock->Strength}
		== TArray<int32>{900, 9, 4, 8});
	CHECK(Gate->Lock->GetOuter() == Gate);
	CHECK(GetDefault<UGate>(Child)->HealthAtInit == 900);
	CHECK(NewGate(Parent)->Width == 3);
	CHECK(NewObject<UGate>()->Lock->Strength == 1);
}

TEST_CASE_METHOD(
	FObjectFixture, "Instances of a run-time class are instanced, duplicated and saved", "[classes][hazard-34]")
{
	const UClass* Class = *Vault()
							   .AddProperty("Bolts", "TArray<TObjectPtr<UGateLock>>", "Instanced")
							   .EditDefaults(
								   [](UObject* Defaults)
								   {
									   return SetPropertyValue(Defaults, "Bolts",
										   TArray<TObjectPtr<UGateLock>>{NewObject<UGateLock>(Defaults, "Top")});
								   })
							   .SetDefault("Bolts[0].Strength", 6)
							   .Build();
	UGate* Gate = NewGate(Class);
	REQUIRE(SetPropertyValue(Gate, "Bolts[0].Strength", 7));
	CHECK(*GetPropertyValue<int32>(NewGate(Class), "Bolts[0].Strength") == 6);

	for (UGate* Copy : {DuplicateObject(Gate, nullptr), *LoadGraphFromBytes<UGate>(*SaveGraphToBytes(Gate))})
	{
		const UGateLock* Bolt = *GetPropertyValue<UGateLock*>(Copy, "Bolts[0]");
		CHECK(Copy->GetClass() == Class);
		CHECK(Bolt->GetOuter() == Copy);
		CHECK(Bolt->Strength == 7);
	}
}

TEST_CASE_METHOD(FObjectFixture, "A run-time class lives as long as something uses it", "[classes][gc]")
{
	const TWeakObjectPtr<UClass> Parent =
		*Vault().AddProperty("Spare", "UGateLock*").AddProperty("Motto", "FString").Build();
	const TSharedRef<int32> Captured = MakeShared<int32>(1);
	BindEvent<UGate, int32(int32)>(Parent.Get(), "GetToll", [Captured](auto, int32) { return *Captured; }).Check();
	TStrongObjectPtr<UGate> Gate(NewGate(*FRuntimeClassBuilder("Deep", Parent.Get()).Build()));
	const TWeakObjectPtr<UGateLock> Spare = NewObject<UGateLock>();
	REQUIRE(SetPropertyValue(Gate.Get(), "Spare", Spare.Get()));

	CollectGarbage(RF_NoFlags);
	CHECK(Parent.IsValid());
	CHECK(Spare.IsValid());
	CHECK(Gate->GetToll(5) == 1);

	Gate.Reset();
	CollectGarbage(RF_NoFlags);
	CHECK_FALSE(Parent.IsValid());
	CHECK_FALSE(Spare.IsValid());
	CHECK_FALSE(FindFirstObject<UClass>("Vault"));
	CHECK(Captured.IsUnique());
	CHECK(Vault().Build());
}

TEST_CASE_METHOD(FObjectFixture, "A bad definition says where and why, and leaves nothing behind", "[classes]")
{
	auto* Shared = NewObject<UGateLock>();
	const int32 Before = CountLiveObjects();
	const auto ErrorOf = [](const FRuntimeClassBuilder& Builder) { return Builder.Build().GetError(); };
	const auto TypeError = [&](FStringView Type) { return ErrorOf(Vault().AddProperty("A", Type)); };
	const auto SpecifierError = [&](FStringView Text) { return ErrorOf(Vault().AddProperty("A", "int32", Text)); };

	CHECK(TypeError("TArray<FVectr>")
		== "Cannot make the class 'Vault': Properties[0] 'A': type 'TArray<FVectr>': there is no type 'FVectr'. Did "
		   "you mean 'FVector'?");
	CHECK_CONTAINS(TypeError("UGate"), "write TObjectPtr<UGate>");
	CHECK_CONTAINS(TypeError("UGait*"), "no class 'UGait'");
	CHECK_CONTAINS(TypeError("TMap<FName>"), "expected ',' at '>'");
	CHECK_CONTAINS(TypeError("TSet<FText>"), "cannot be a key");
	CHECK_CONTAINS(TypeError("std::vector<int32>"), "cannot use std::vector");
	CHECK_CONTAINS(TypeError("int32[0]"), "the length of an array");
	CHECK_CONTAINS(TypeError(""), "expected a type");
	CHECK_CONTAINS(SpecifierError("SaveGam"), "Did you mean 'SaveGame'?");
	CHECK_CONTAINS(SpecifierError("EditAnywhere, VisibleAnywhere"), "contradicts");
	CHECK_CONTAINS(SpecifierError("Instanced"), "only object pointers");
	CHECK_CONTAINS(ErrorOf(Vault().AddProperty("health", "int32")), "would hide Gate.Health");
	CHECK_CONTAINS(ErrorOf(Vault().AddProperty("A", "bool").AddProperty("a", "bool")), "Properties[1] 'a': an earlier");
	CHECK_CONTAINS(ErrorOf(Vault().AddProperty("A b", "bool")), "a name is");
	CHECK_CONTAINS(ErrorOf(Vault().AddInterface(UGate::StaticClass())), "Gate is not an interface");
	CHECK_CONTAINS(ErrorOf({"Vault", nullptr}), "its parent is null");
	CHECK_CONTAINS(ErrorOf({"Vault", UKnockable::StaticClass()}), "is an interface");
	CHECK_CONTAINS(ErrorOf(Vault().SetDefault("Helth", 1)), "Did you mean 'Health'?");
	CHECK_CONTAINS(ErrorOf(Vault().SetDefaultText("Health", "lots")), "the default of 'Health'");
	CHECK_CONTAINS(
		ErrorOf(Vault().SetDefault("SharedLock", Shared).SetDefault("SharedLock.Strength", 2)), "not a subobject");

	CHECK(Shared->Strength == 1);
	CHECK(CountLiveObjects() == Before);
	CHECK_FALSE(FindFirstObject<UClass>("Vault"));
	const TStrongObjectPtr<UClass> Class(*Vault().Build());
	CollectGarbage(RF_NoFlags);
	CHECK_CONTAINS(ErrorOf(Vault()), "has that name");
}

TEST_CASE_METHOD(FObjectFixture, "A bound event overrides the parent's, and can call it", "[classes][events]")
{
	UClass* Parent = *Vault().Build();
	UClass* Child = *FRuntimeClassBuilder("Deep", Parent).Build();
	UGate* Gate = NewGate(Child);

	REQUIRE(BindEvent<UGate, int32(int32)>(
		Child, "GetToll", [](auto Call, int32 Riders) { return Call.CallParent(Riders) + Call.Self->Health; }));
	CHECK(Gate->GetToll(2) == 120);
	REQUIRE(BindEvent<UGate, int32(int32)>(
		Parent, "GetToll", [](auto Call, int32 Riders) { return Call.CallParent(Riders * 2); }));
	CHECK(Gate->GetToll(2) == 140);
	CHECK(NewObject<UGate>()->GetToll(2) == 20);
	CHECK(UnbindEvent(Child, "GetToll"));
	CHECK(Gate->GetToll(2) == 40);

	REQUIRE(BindEvent<UGate, void(const FString&, TArray<FString>&)>(Parent, "OnOpened",
		[](auto Call, const FString& Who, TArray<FString>& OutLog)
		{
			Call.CallParent(Who, OutLog);
			OutLog.Add(Who);
		}));
	TArray<FString> Log = {"First"};
	Gate->OnOpened("Second", Log);
	CHECK(Log == TArray<FString>{"First", "Second"});
}

TEST_CASE_METHOD(FObjectFixture, "A run-time class implements an interface through its events", "[classes][events]")
{
	UClass* Class = *Vault().AddInterface(UKnockable::StaticClass()).Build();
	UGate* Gate = NewGate(Class);
	CHECK(IKnockable::Execute_Knock(Gate, 2).IsEmpty());

	REQUIRE(BindEvent<UObject, FString(int32)>(
		Class, "Knock", [](auto Call, int32 Times) { return Call.CallParent(Times) + FString::ChrN(Times, '!'); }));
	CHECK(IKnockable::Execute_Knock(Gate, 2) == "!!");
	CHECK_FALSE(Cast<IKnockable>(Gate));
}

TEST_CASE_METHOD(FObjectFixture, "A binding that does not fit is refused", "[classes][events]")
{
	UClass* Class = *Vault().Build();
	const auto Nothing = [](auto) {};

	CHECK_CONTAINS((BindEvent<UGate, void()>(Class, "GetToll", Nothing).GetError()), "int32 Riders");
	CHECK_CONTAINS((BindEvent<UGate, void()>(Class, "GetTol", Nothing).GetError()), "Did you mean 'GetToll'?");
	CHECK_CONTAINS((BindEvent<UGate, void()>(Class, "Creak", Nothing).GetError()), "Vault.Creak: it is neither");
	CHECK_CONTAINS(
		(BindEvent<UGateLock, void()>(Class, "GetToll", Nothing).GetError()), "does not derive from GateLock");
	CHECK_CONTAINS((BindEvent<UGate, void()>(UGate::StaticClass(), "GetToll", Nothing).GetError()), "made at run time");
	CHECK(NewGate(Class)->GetToll(1) == 10);
}

TEST_CASE_METHOD(FObjectFixture, "Every class is still found after the table of types has grown", "[classes]")
{
	TArray<UClass*> Classes = {UGate::StaticClass()};
	while (Classes.Num() < 1500)
	{
		Classes.Add(*FRuntimeClassBuilder(*FString::Printf("Vault%d", Classes.Num()), UObject::StaticClass()).Build());
	}

	CHECK_FALSE(
		Classes.ContainsByPredicate([](UClass* Class) { return FindFirstObject<UClass>(Class->GetName()) != Class; }));
}
