#include "Armory.h"
#include "Bestiary.h"
#include "FatalError.h"
#include "Modules/ModuleManager.h"
#include "ObjectFixture.h"
#include "TestFramework.h"
#include "UObject/GarbageCollection.h"
#include "UObject/MetaData.h"
#include "UObject/ObjectKey.h"
#include "UObject/Package.h"
#include "UObject/UObjectIterator.h"
#include "UObject/WeakInterfacePtr.h"

#include <thread>

TEST_CASE_METHOD(FObjectFixture, "An object's path runs through its outers, and finds it again", "[object]")
{
	UPackage* Package = CreatePackage(TEXT("/Game/Arms"));
	ULongSword* Sword = NewObject<ULongSword>(Package, TEXT("Oath"));
	UJewel* Inner = NewObject<UJewel>(Sword->Pommel, TEXT("With.Dot"));

	CHECK(CreatePackage(TEXT("/game/arms")) == Package);
	CHECK(Inner->GetPathName() == TEXT("/Game/Arms.Oath:Pommel.With.Dot"));
	CHECK(Inner->GetPathName(Sword) == TEXT("Pommel.With.Dot"));
	CHECK(Sword->GetFullName() == TEXT("LongSword /Game/Arms.Oath"));
	CHECK(Inner->GetPackage() == Package);
	CHECK(Inner->GetOutermostObject() == Sword);
	CHECK(Inner->GetTypedOuter<UWeapon>() == Sword);
	CHECK(Inner->IsIn(Package));
	CHECK_FALSE(Sword->IsIn(Inner));

	CHECK(FindObject<UJewel>(nullptr, Inner->GetPathName()) == Inner);
	CHECK(FindObject<UJewel>(Package, TEXT("oath:pommel")) == Sword->Pommel.Get());
	CHECK(FindObject<UWeapon>(nullptr, TEXT("/Script/ObjectFixtures.LongSword'/Game/Arms.Oath'")) == Sword);
	CHECK(FindFirstObject<UWeapon>(TEXT("Oath")) == Sword);
	CHECK_FALSE(FindObject<UWeapon>(Package, TEXT("Oath"), true));
	CHECK_FALSE(FindObject<UJewel>(Package, TEXT("Oath")));
	CHECK_FALSE(FindObject<UObject>(Package, TEXT("Oath.")));
	CHECK_FALSE(FindObject<UObject>(Package, TEXT("")));
}

TEST_CASE_METHOD(FObjectFixture, "An unnamed object takes a free name when first asked", "[object]")
{
	NewObject<UJewel>(GetTransientPackage(), TEXT("Jewel_0"));
	UJewel* Unnamed = NewObject<UJewel>();
	CHECK_FALSE(FindObject<UJewel>(GetTransientPackage(), TEXT("Jewel_1")));
	CHECK(Unnamed->GetName() == TEXT("Jewel_1"));
	CHECK(FindObject<UJewel>(nullptr, TEXT("/Engine/Transient.Jewel_1")) == Unnamed);
}

TEST_CASE_METHOD(FObjectFixture, "Renaming moves an object, unless that would clash or loop", "[object]")
{
	UJewel* Box = NewObject<UJewel>();
	UJewel* First = NewObject<UJewel>(Box, TEXT("First"));
	UJewel* Second = NewObject<UJewel>();
	const FLogCapture Log;

	CHECK_FALSE(Second->Rename(TEXT("First"), Box));
	CHECK_CONTAINS(Log.Text, "First has that name");
	CHECK_FALSE(Box->Rename(nullptr, First));
	CHECK(Second->Rename(TEXT("Second"), Box, REN_Test));
	CHECK(Second->GetOuter() == GetTransientPackage());

	CHECK(Second->Rename(TEXT("Second"), Box));
	CHECK(First->Rename(nullptr, Second));
	CHECK(FindObject<UJewel>(Box, TEXT("Second.First")) == First);
	CHECK_FALSE(FindObject<UJewel>(Box, TEXT("First")));

	TArray<UObject*> Direct;
	TArray<UObject*> All;
	GetObjectsWithOuter(Box, Direct, false);
	GetObjectsWithOuter(Box, All);
	CHECK(Direct == TArray<UObject*>{Second});
	CHECK(All == TArray<UObject*>{Second, First});
}

TEST_CASE_METHOD(FObjectFixture, "A name in use passes to a new object of the same class only", "[object]")
{
	UJewel* Old = NewObject<UJewel>(GetTransientPackage(), TEXT("Star"));
	const FLogCapture Log;
	UJewel* New = NewObject<UJewel>(GetTransientPackage(), TEXT("Star"));
	CHECK(FindObject<UJewel>(GetTransientPackage(), TEXT("Star")) == New);
	CHECK(Old->GetName() != TEXT("Star"));
	CHECK_CONTAINS(Log.Text, "takes the name");
	CHECK_CONTAINS(FatalErrorOf([] { NewObject<URuby>(GetTransientPackage(), TEXT("Star")); }), "Star has that name");
}

TEST_CASE_METHOD(FObjectFixture, "Iterators visit instances, but no defaults or garbage", "[object]")
{
	UWeapon* Long = NewObject<ULongSword>();
	UWeapon* Royal = NewObject<URoyalSword>();
	NewObject<ULongSword>()->MarkAsGarbage();

	TSet<UWeapon*> Seen;
	for (UWeapon* Weapon : TObjectRange<UWeapon>())
	{
		Seen.Add(Weapon);
	}
	CHECK(Seen.Num() == 2);
	CHECK((Seen.Contains(Long) && Seen.Contains(Royal)));

	TArray<UClass*> Derived;
	GetDerivedClasses(UBeast::StaticClass(), Derived, false);
	CHECK(Derived == TArray<UClass*>{ULion::StaticClass()});
}

TEST_CASE_METHOD(
	FObjectFixture, "Casts reach classes and interfaces that are not the first base", "[object][hazard-22]")
{
	ULion* Lion = NewObject<zoo::north::UPolarLion>();
	UObject* Object = Lion;
	CHECK(Cast<UBeast>(Object) == Lion);
	CHECK(Cast<INoisy>(Object)->GetVolume() == 114);
	CHECK(Cast<ULion>(Cast<INoisy>(Object)) == Lion);
	CHECK(Cast<IDeafening>(TObjectPtr<UObject>(Object)) == static_cast<IDeafening*>(Lion));
	CHECK(Lion->Implements<UNoisy>());
	CHECK_FALSE(Cast<UWeapon>(Object));
	CHECK_FALSE(Cast<INoisy>(NewObject<UJewel>()));
	CHECK_FALSE(ExactCast<ULion>(Object));
	CHECK_FALSE(Cast<zoo::north::UPolarLion>(NewObject<ULion>()));
	CHECK_CONTAINS(FatalErrorOf([&] { CastChecked<UWeapon>(Object); }), "is not a Weapon");

	const TScriptInterface<INoisy> Noisy = Lion;
	CHECK(Noisy->GetVolume() == 114);
	CHECK_FALSE(TScriptInterface<INoisy>(NewObject<UJewel>()).GetObject());
	CHECK(TWeakInterfacePtr<INoisy>(Lion).Get() == Noisy.GetInterface());
}

TEST_CASE_METHOD(FObjectFixture, "Objects are zeroed and aligned, whatever their size", "[object][hazard-23]")
{
	CHECK(NewObject<ULongSword>()->NeverInitialized == 0);
	for (int32 Count = 0; Count < 70; ++Count)
	{
		UAlignedPlate* Aligned = NewObject<UAlignedPlate>();
		UHugePlate* Huge = NewObject<UHugePlate>();
		REQUIRE(IsAligned(Aligned->Rivets, 64));
		REQUIRE(IsAligned(Huge->Rivets, 256));
		REQUIRE(FMemory::MemIsZero(Huge->Rivets, sizeof(Huge->Rivets)));
		REQUIRE((Aligned->IsValidLowLevel() && Huge->IsValidLowLevel()));
		FMemory::Memset(Huge->Rivets, 0xFF, sizeof(Huge->Rivets));
	}
}

TEST_CASE_METHOD(FObjectFixture, "Weak, soft and class pointers give only what they promise", "[object]")
{
	ULongSword* Sword = NewObject<ULongSword>(CreatePackage(TEXT("/Game/Arms")), TEXT("Oath"));
	const TWeakObjectPtr<UWeapon> Weak = Sword;
	const TSoftObjectPtr<UJewel> Soft(FSoftObjectPath(TEXT("/Game/Arms.Oath:Pommel")));
	CHECK(Weak == Sword);
	CHECK(Soft.Get() == Sword->Pommel.Get());
	CHECK(Soft == TSoftObjectPtr<UJewel>(Sword->Pommel));
	CHECK(TSoftObjectPtr<UJewel>(FSoftObjectPath(TEXT("/Game/Arms.Other"))).IsPending());
	CHECK(FSoftObjectPath(TEXT("no slash")).IsNull());

	CHECK(TSubclassOf<UWeapon>(ULongSword::StaticClass()).GetDefaultObject() == GetDefault<ULongSword>());
	CHECK_FALSE(TSubclassOf<UWeapon>(UJewel::StaticClass()).Get());
	CHECK(TSoftClassPtr<UWeapon>(ULongSword::StaticClass()).ToString() == TEXT("/Script/ObjectFixtures.LongSword"));

	Sword->MarkAsGarbage();
	CHECK(Weak.IsStale());
	CHECK(Weak == nullptr);
	CHECK(Weak.Get(true) == Sword);
	CHECK_FALSE(IsValid(Sword));
}

TEST_CASE_METHOD(FObjectFixture, "A package keeps metadata for its objects", "[object]")
{
	const UJewel* Jewel = NewObject<UJewel>();
	UMetaData* MetaData = Jewel->GetPackage()->GetMetaData();
	MetaData->SetValue(Jewel, TEXT("Cut"), TEXT("Oval"));
	CHECK(MetaData->GetValue(Jewel, TEXT("cut")) == TEXT("Oval"));
	CHECK(MetaData->GetValue(UWeapon::StaticClass(), TEXT("Rank")) == TEXT("3"));
	MetaData->RemoveValue(Jewel, TEXT("Cut"));
	CHECK_FALSE(UMetaData::GetMapForObject(Jewel));
}

TEST_CASE_METHOD(FObjectFixture, "Creating an object wrongly is explained", "[object]")
{
	CHECK_CONTAINS(FatalErrorOf([] { NewObject<UWeapon>(); }), "abstract");
	CHECK_CONTAINS(FatalErrorOf([] { NewObject<UEngraving>(); }), "Within=Weapon");
	CHECK_CONTAINS(
		FatalErrorOf([] { NewObject<UWeapon>(GetTransientPackage(), UJewel::StaticClass()); }), "got /Script");
	CHECK_CONTAINS(FatalErrorOf([] { const UJewel OnTheStack; }), "NewObject");
	CHECK(NewObject<UEngraving>(NewObject<ULongSword>())->HasAnyFlags(RF_Transient));
}

TEST_CASE_METHOD(FObjectFixture, "Calls that belong on the game thread are diagnosed elsewhere", "[object][hazard-26]")
{
	UJewel* Jewel = NewObject<UJewel>();
	CHECK_CONTAINS(FatalErrorOf([] { std::thread([] { NewObject<UJewel>(); }).join(); }), "game thread");
	CHECK_CONTAINS(FatalErrorOf([&] { std::thread([&] { Jewel->AddToRoot(); }).join(); }), "AddToRoot is only allowed");
}

TEST_CASE_METHOD(
	FObjectFixture, "Another thread may find objects while they are being made", "[object][threads][hazard-26]")
{
	constexpr int32 Count = 3000;
	UPackage* Package = CreatePackage(TEXT("/Game/Busy"));
	int32 Carats = 0;
	std::thread Finder(
		[&]
		{
			const UJewel* Last = nullptr;
			while (!Last)
			{
				Last = FindObjectFast<UJewel>(Package, FName(TEXT("Stone"), Count));
			}
			Carats = TWeakObjectPtr<const UJewel>(Last)->Carats;
		});
	for (int32 Number = 1; Number <= Count; ++Number)
	{
		NewObject<UJewel>(Package, FName(TEXT("Stone"), Number));
	}
	Finder.join();
	CHECK(Carats == 1);
}

TEST_CASE("Using a type with no object system running says what is missing", "[object][hazard-17]")
{
	CHECK_FALSE(UObjectInitialized());
	CHECK_CONTAINS(FatalErrorOf([] { NewObject<UJewel>(); }), "FObjectSystem System;");
	CHECK_CONTAINS(FatalErrorOf([] { FPedigree::StaticStruct(); }), "FPedigree");
	CHECK_CONTAINS(FatalErrorOf([] { StaticEnum<EDiet>(); }), "not running");
}

TEST_CASE("Stopping shuts modules down, then destroys objects, and a restart begins afresh", "[object][modules]")
{
	TWeakObjectPtr<UObject> FromLastRun;
	for (int32 Run = 0; Run < 2; ++Run)
	{
		{
			const FObjectSystem System;
			UObject* Object = NewObject<UMischievous>();
			Object->AddToRoot();
			const TWeakObjectPtr<UObject> Weak = Object;
			CHECK_FALSE(FromLastRun.IsValid());
			FromLastRun = Weak;
			CHECK(StaticEnum<EDiet>()->GetName() == TEXT("EDiet"));
			CHECK(FModuleManager::Get().IsModuleLoaded(TEXT("ObjectFixtures")));
			CHECK_CONTAINS(FatalErrorOf([] { const FObjectSystem Second; }), "running already");
		}
		CHECK(GArmoryEvents == TEXT("Startup Shutdown BeginDestroy Destructor "));
	}
}

TEST_CASE_METHOD(FObjectFixture, "A rename that would break a rule is refused with the rule", "[object]")
{
	UEngraving* Engraving = NewObject<UEngraving>(NewObject<ULongSword>());
	UJewel* Dead = NewObject<UJewel>(GetTransientPackage(), "Taken");
	const FLogCapture Log;

	CHECK_FALSE(Engraving->Rename(nullptr, NewObject<UJewel>()));
	CHECK_FALSE(GetMutableDefault<UJewel>()->Rename("Other"));
	CHECK_FALSE(CreatePackage("/Game/Arms")->Rename(nullptr, Dead));
	Dead->MarkAsGarbage();

	CHECK_CONTAINS(Log.Text, "its outer must be a Weapon");
	CHECK_CONTAINS(Log.Text, "a class default object");
	CHECK_CONTAINS(Log.Text, "a package has no outer");
	CHECK(NewObject<UJewel>()->Rename("Taken"));
	CHECK(Dead->GetName() != "Taken");
}

TEST_CASE_METHOD(FObjectFixture, "Objects are listed by package and by class", "[object]")
{
	UPackage* Package = CreatePackage("/Game/Arms");
	UObject* Ruby = NewObject<URuby>(Package);
	UObject* Inner = NewObject<UJewel>(Ruby);
	UObject* Loose = NewObject<URuby>();
	TArray<UObject*> Found;

	GetObjectsWithPackage(Package, Found);
	CHECK(Found == TArray<UObject*>{Ruby, Inner});

	Found.Reset();
	ForEachObjectWithPackage(Package, [&](UObject* Object) { return Found.Add(Object) < 0; });
	CHECK(Found == TArray<UObject*>{Ruby});

	Found.Reset();
	GetObjectsWithOuter(GetTransientPackage(), Found);
	CHECK((Found.Contains(Loose) && !Found.Contains(Ruby)));

	Found.Reset();
	ForEachObjectOfClass(URuby::StaticClass(), [&](UObject* Object) { Found.Add(Object); });
	CHECK((Found.Contains(Ruby) && Found.Contains(Loose) && !Found.Contains(Inner)));
}

TEST_CASE_METHOD(FObjectFixture, "The keys of objects stay distinct after the objects are gone", "[object]")
{
	const TObjectKey<UJewel> First = NewObject<UJewel>();
	const TMap<FObjectKey, int32> Counts = {{First, 1}, {NewObject<UJewel>(), 2}};

	CollectGarbage(RF_NoFlags);

	CHECK(First.ResolveObjectPtr() == nullptr);
	CHECK(Counts.FindRef(First) == 1);
	CHECK_FALSE(Counts.Contains(NewObject<UJewel>()));
	CHECK_FALSE(Counts.Contains(FObjectKey()));
}

TEST_CASE_METHOD(FObjectFixture, "What must exist and does not is named", "[object]")
{
	CHECK_CONTAINS(FatalErrorOf([] { FindObjectChecked<UJewel>(nullptr, "/Game/A.B"); }), "no Jewel at '/Game/A.B'");
	CHECK_CONTAINS(FatalErrorOf([] { NewObject<UJewel>()->FindFunctionChecked("Cut"); }), "no UFUNCTION named Cut");
	CHECK_CONTAINS(FatalErrorOf([] { NewObject<UJewel>(nullptr, FName(), RF_MarkAsRootSet)->MarkAsGarbage(); }),
		"Call RemoveFromRoot first");
}
