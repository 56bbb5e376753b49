#include "Machine.h"
#include "ObjectFixture.h"
#include "TestFramework.h"
#include "UObject/ObjectDuplication.h"
#include "UObject/Package.h"
#include "UObject/UObjectHash.h"

TEST_CASE_METHOD(
	FObjectFixture, "A duplicate has its own inners and shares what lies outside", "[duplicate][hazard-34]")
{
	auto* Outside = NewObject<UMachinePart>();
	auto* Source = NewObject<UMachine>();
	auto* Gear = NewObject<UMachinePart>(Source, "Gear");
	auto* Tooth = NewObject<UMachinePart>(Gear);
	Tooth->Level = 7;
	Tooth->Link = Source;
	Source->Link = Outside;
	Source->Parts = {Gear, Gear};
	Source->Slots.Add(Gear).Part = Tooth;
	Source->Slots.Add(Outside);
	Source->Watched = Tooth;
	Source->OnUsed.AddDynamic(Tooth, &UMachinePart::Wear);
	Source->OnUsed.AddDynamic(Outside, &UMachinePart::Wear);

	UMachine* Copy = DuplicateObject(Source, nullptr);
	auto* GearCopy = FindObject<UMachinePart>(Copy, "Gear");
	REQUIRE(Copy->Slots.Contains(GearCopy));
	const UMachinePart* ToothCopy = Copy->Slots[GearCopy].Part;

	CHECK(Copy->Parts == TArray<TObjectPtr<UMachinePart>>{GearCopy, GearCopy});
	CHECK(ToothCopy->GetOuter() == GearCopy);
	CHECK(ToothCopy->Link == Copy);
	CHECK(Copy->Watched.Get() == ToothCopy);
	CHECK(Copy->Link == Outside);
	CHECK(Copy->Slots.Contains(Outside));

	Copy->OnUsed.Broadcast();
	CHECK(ToothCopy->Level == 8);
	CHECK(Outside->Level == 2);
	CHECK(Tooth->Level == 7);
}

TEST_CASE_METHOD(FObjectFixture, "A duplicate fills the subobjects that its constructor made", "[duplicate]")
{
	auto* Source = NewObject<UMachine>();
	Source->Motor->Level = 5;
	NewObject<UMachinePart>(Source, "Unreferenced");

	const UMachine* Copy = DuplicateObject(Source, nullptr);
	TArray<UObject*> Inners;
	GetObjectsWithOuter(Copy, Inners);

	CHECK(Copy->Motor == Copy->BuiltInMotor);
	CHECK(Copy->Motor->Level == 5);
	CHECK(Inners.Num() == 2);
	CHECK(Copy->Motor->Calls == "DL");
	CHECK(Copy->Calls == "DL");
	CHECK(Copy->Motor->bWasBeforeOuter);
	CHECK(Source->Calls.IsEmpty());
}

TEST_CASE_METHOD(FObjectFixture, "What is transient keeps its default in a duplicate", "[duplicate]")
{
	auto* Source = NewObject<UMachine>();
	Source->Cache = Source->Serial = Source->Session = 9;
	Source->Slots.Add(nullptr).Heat = 900;
	Source->Motor->Level = 9;
	Source->Motor->SetFlags(RF_DuplicateTransient);
	Source->Parts = {NewObject<UMachinePart>(Source, FName(), RF_DuplicateTransient), NewObject<UMachinePart>(Source)};
	Source->Link = NewObject<UMachinePart>(Source->Parts[0]);
	Source->Parts[1]->MarkAsGarbage();

	const UMachine* Copy = DuplicateObject(Source, nullptr);
	CHECK(TArray<int32>{Copy->Cache, Copy->Serial, Copy->Session} == TArray<int32>{1, 2, 3});
	CHECK(Copy->Slots.FindRef(nullptr).Heat == 20);
	CHECK(Copy->Motor == Copy->BuiltInMotor);
	CHECK(Copy->Motor->Level == 1);
	CHECK(Copy->Parts == TArray<TObjectPtr<UMachinePart>>{nullptr, nullptr});
	CHECK(Copy->Link == nullptr);

	const UObject* ForPlay = StaticDuplicateObject(Source, nullptr, FName(), RF_AllFlags, nullptr, EDuplicateMode::PIE);
	CHECK(CastChecked<UMachine>(ForPlay)->Session == 9);
}

TEST_CASE_METHOD(
	FObjectFixture, "A duplicate has what Serialize writes, and structs that cannot be assigned", "[duplicate]")
{
	auto* Source = NewObject<UMachine>();
	Source->Secret = "plans";
	Source->SecretPart = Source->Motor;
	Source->License.Number = 12;

	const FLogCapture Log;
	const UMachine* Copy = DuplicateObject(Source, nullptr);
	CHECK(Copy->Secret == "plans");
	CHECK(Copy->SecretPart == Copy->Motor);
	CHECK(Source->SecretPart == Source->Motor);
	CHECK(Copy->License.Number == 12);
	CHECK((Copy->License.Handle && *Copy->License.Handle == 12));
	CHECK(Log.Text == "");
}

TEST_CASE_METHOD(FObjectFixture, "A duplicate takes the name given, else its source's or one like it", "[duplicate]")
{
	UPackage* Package = CreatePackage("/Game/Shop");
	auto* Source = NewObject<UMachine>(Package, "Lathe", RF_Public | RF_MarkAsRootSet);

	CHECK(DuplicateObject(Source, Package, "Mill")->GetPathName() == "/Game/Shop.Mill");
	CHECK(DuplicateObject(Source, nullptr)->GetName() == "Lathe");
	CHECK(DuplicateObject(Source, Package)->GetName().StartsWith("Lathe_"));
	CHECK(DuplicateObject(Source, Package)->GetFlags() == RF_Public);
	CHECK_FALSE(DuplicateObject(Source, Source->Motor)->IsRooted());
	CHECK_FALSE(DuplicateObject(GetDefault<UMachine>(), Package, "Fresh")->Motor->IsTemplate());
	CHECK(FindObject<UMachinePart>(DuplicateObject(Package, nullptr, "/Game/Annex"), "Mill:Motor"));
}

TEST_CASE_METHOD(
	FObjectFixture, "Duplication takes a subclass and a seed, and refuses what makes no sense", "[duplicate]")
{
	auto* Source = NewObject<UMachinePart>();
	auto* Replacement = NewObject<UMachinePart>();
	Source->Level = 4;
	Source->Link = NewObject<UMachinePart>(Source);
	TMap<UObject*, UObject*> Created;
	FObjectDuplicationParameters Parameters(Source, nullptr);
	Parameters.DuplicationSeed.Add(Source->Link, Replacement);
	Parameters.DestClass = UMachine::StaticClass();
	Parameters.CreatedObjects = &Created;

	const FLogCapture Log;
	const auto* Copy = CastChecked<UMachine>(StaticDuplicateObjectEx(Parameters));
	CHECK(Copy->Level == 4);
	CHECK(Copy->Link == Replacement);
	CHECK(Created.Num() == 1);
	CHECK(Log.Text == "");

	CHECK_FALSE(DuplicateObject<UMachine>(nullptr, nullptr));
	CHECK_FALSE(DuplicateObject(UMachine::StaticClass(), nullptr));
	CHECK_FALSE(StaticDuplicateObject(Copy, nullptr, FName(), RF_AllFlags, UMachinePart::StaticClass()));
	CHECK_CONTAINS(Log.Text, "MachinePart does not derive from its class");
}

TEST_CASE_METHOD(FObjectFixture, "A long chain of inners is duplicated without recursion", "[duplicate]")
{
	constexpr int32 Length = 50'000;
	auto* Source = NewObject<UMachinePart>();
	UMachinePart* Last = Source;
	for (int32 Index = 0; Index < Length; ++Index)
	{
		Last->Link = NewObject<UMachinePart>(Last);
		Last = CastChecked<UMachinePart>(Last->Link);
	}

	int32 Count = 0;
	for (auto* Part = DuplicateObject(Source, nullptr); Part->Link && Part->Link->GetOuter() == Part; ++Count)
	{
		Part = CastChecked<UMachinePart>(Part->Link);
	}
	CHECK(Count == Length);
}

TEST_CASE_METHOD(FObjectFixture, "Structs in arrays and optionals lose only their transient members", "[duplicate]")
{
	auto* Source = NewObject<UMachine>();
	Source->Rack = {{}, {Source->Motor, 900}};
	Source->Spare = Source->Rack[1];

	const UMachine* Copy = DuplicateObject(Source, nullptr);

	REQUIRE((Copy->Rack.Num() == 2 && Copy->Spare.IsSet()));
	CHECK((Copy->Rack[1].Part == Copy->Motor && Copy->Rack[1].Heat == 20));
	CHECK((Copy->Spare->Part == Copy->Motor && Copy->Spare->Heat == 20));
}
