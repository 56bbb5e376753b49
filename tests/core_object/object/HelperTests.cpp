#include "CoreUObject.h"
#include "Ledger.h"
#include "ObjectFixture.h"
#include "TestFramework.h"
#include "UObject/Reflection.h"

#include <thread>

TEST_CASE_METHOD(FObjectFixture, "Objects are made and found by the older and newer spellings", "[object]")
{
	FStaticConstructObjectParameters Parameters(ULedger::StaticClass());
	Parameters.Outer = CreatePackage("/Game/Books");
	Parameters.Name = "Accounts";
	Parameters.SetFlags = RF_Public;
	UObject* Ledger = StaticConstructObject_Internal(Parameters);
	CHECK((Ledger->IsAsset() && !NewObject<ULedger>()->IsAsset() && !ULedger::StaticClass()->IsAsset()));
	CHECK(FindObject<UObject>(ANY_PACKAGE, "Accounts") == Ledger);
	CHECK(FindObject<UEnum>(ANY_PACKAGE, "ESeal", true) == StaticEnum<ESeal>());
	CHECK(FindObject<UObject>(nullptr, "/Game/Books.Accounts", EFindObjectFlags::ExactClass) == nullptr);
	CHECK(FindObjectWithOuter(Parameters.Outer, ULedger::StaticClass()) == Ledger);
	CHECK(FSoftObjectPath(ULedger::StaticClass()->GetClassPathName()).ResolveObject() == ULedger::StaticClass());

	NewObject<ULedger>(Ledger, "Draft", RF_Transient)->MarkPackageDirty();
	CHECK_FALSE(Ledger->GetPackage()->IsDirty());
	Ledger->MarkPackageDirty();
	CHECK(Ledger->GetPackage()->IsDirty());
}

TEST_CASE_METHOD(FObjectFixture, "Object keys stay distinct after their objects die", "[object]")
{
	const TMap<TObjectKey<ULedger>, int32> Numbers = {{NewObject<ULedger>(), 1}, {NewObject<ULedger>(), 2}};
	TArray<TObjectKey<ULedger>> Keys;
	Numbers.GetKeys(Keys);
	CHECK(Keys[0].ResolveObjectPtr()->Year == 9);
	CollectGarbage(RF_NoFlags);
	CHECK((!Keys[0].ResolveObjectPtr() && Keys[0] != Keys[1] && Numbers[Keys[1]] == 2));
	CHECK_FALSE(Numbers.Contains(NewObject<ULedger>()));
}

TEST_CASE_METHOD(
	FObjectFixture, "Another thread pins a weak pointer while the game thread collects", "[object][threads]")
{
	TStrongObjectPtr<ULedger> First(NewObject<ULedger>());
	const TWeakObjectPtr<ULedger> Weak = First.Get();
	TStrongObjectPtr<ULedger> Pinned;
	std::thread Pinner(
		[&]
		{
			for (int32 Round = 0; Round < 200; ++Round)
			{
				Pinned = Weak.Pin();
			}
		});
	for (int32 Round = 0; Round < 5; ++Round)
	{
		CollectGarbage(RF_NoFlags);
	}
	Pinner.join();
	First.Reset();
	CollectGarbage(RF_NoFlags);
	CHECK(Weak.IsValid());
	Pinned.Reset();
	CollectGarbage(RF_NoFlags);
	CHECK_FALSE(Weak.Pin());
}

TEST_CASE_METHOD(
	FObjectFixture, "The value iterator reaches every value once, and can skip or grow a holder", "[object]")
{
	auto* Ledger = NewObject<ULedger>();
	Ledger->Covers[1].Sums[1] = 3;
	FString Seen;
	for (const auto& [Property, Value] : TPropertyValueRange<FIntProperty>(Ledger->GetClass(), Ledger))
	{
		Seen += LexToString(Property->GetPropertyValue(Value));
	}
	CHECK(Seen == "12139");

	Seen.Reset();
	for (TPropertyValueIterator<FProperty> It(Ledger->GetClass(), Ledger); It; ++It)
	{
		if (It.Key()->GetFName() == "Covers")
		{
			It.SkipRecursiveProperty();
		}
		if (It.Value() == &Ledger->Pages)
		{
			Ledger->Pages.AddDefaulted_GetRef().Debts.Add("Smith", 7);
		}
		TArray<const FProperty*> Chain;
		It.GetPropertyChain(Chain);
		Seen += LexToString(Chain.Num());
	}
	CHECK(Seen == "11123334411");
}

TEST_CASE_METHOD(FObjectFixture, "Fields, flags and asset ids have text forms that read back", "[object]")
{
	FProperty* Sums = FindFProperty(FLedgerPage::StaticStruct(), "Sums");
	CHECK(TFieldPath<FIntProperty>(FFieldPath(Sums).ToString()).Get() == Sums);
	CHECK(TFieldPath<FStrProperty>(FFieldPath(Sums).ToString()).Get() == nullptr);
	FLedgerPage Page;
	const int32 Five = 5;
	Sums->SetSingleValue_InContainer(&Page, &Five, 1);
	CHECK((Page.Sums[0] == 1 && Page.Sums[1] == 5));

	const UEnum* Seal = StaticEnum<ESeal>();
	CHECK(Seal->GetValueOrBitfieldAsString(3) == "Wax | Lead");
	CHECK((Seal->GetValueOrBitfieldFromString("lead|Wax") == 3
		&& Seal->GetValueOrBitfieldFromString("Tin") == INDEX_NONE));

	auto* Ledger = NewObject<ULedger>();
	const TArray<FPrimaryAssetId> Goods = {FPrimaryAssetId("Ore:Tin"), {}, {"Rare ore", "Gold, raw"}};
	Ledger->Goods = Goods;
	const FString Text = *GetPropertyText(Ledger, "Goods");
	CHECK_CONTAINS(Text, "(Ore:Tin,None,(");
	Ledger->Goods.Empty();
	CHECK((SetPropertyText(Ledger, "Goods", Text).IsOk() && Ledger->Goods == Goods));
	CHECK_FALSE(SetPropertyText(Ledger, "Goods[0]", "Tin").IsOk());
}

TEST_CASE_METHOD(FObjectFixture, "Wrapped pointers, and arrays of them, go where raw ones are wanted", "[object]")
{
	auto* Ledger = NewObject<ULedger>();
	TArray<TObjectPtr<ULedger>> Wrapped = TArray<ULedger*>{Ledger};
	const TArray<ULedger*>& Raw = Wrapped;
	CHECK(static_cast<const void*>(&Raw) == &Wrapped);
	[Ledger](TArray<ULedger*>& Out) { Out.Add(Ledger); }(MutableView(Wrapped));
	CHECK((Wrapped.Num() == 2 && Wrapped[1] == Ledger));

	const FWeakObjectPtr Weak = Wrapped[0];
	CHECK(Weak.Get() == GetValid(Wrapped[0]));
	TWeakObjectPtr<ULedger> Typed = Ledger;
	TSoftObjectPtr<ULedger> Soft = Ledger;
	// NOLINTBEGIN(modernize-use-nullptr): older code does this.
	Wrapped[0] = NULL;
	Typed = NULL;
	Soft = NULL;
	// NOLINTEND(modernize-use-nullptr)
	CHECK((!Wrapped[0] && Typed.IsExplicitlyNull() && Soft.IsNull()));
	const void* Frame = FMemory_Alloca_Aligned(8, 256);
	CHECK(IsAligned(Frame, 256));
}

TEST_CASE_METHOD(
	FObjectFixture, "A TStructOnScope holds its struct or a child of it, and refuses any other", "[object]")
{
	TStructOnScope<FSoftObjectPath> Path = MakeStructOnScope<FSoftObjectPath, FSoftClassPath>("/Script/A.B");
	CHECK(Path->ToString() == "/Script/A.B");
	CHECK(Path.Cast<FSoftClassPath>() == Path.Get());

	CHECK_FALSE(Path.InitializeFrom(FStructOnScope(FLedgerPage::StaticStruct())));
	CHECK(Path->ToString() == "/Script/A.B");

	FSoftObjectPath Other("/Game/C.D");
	CHECK(Path.InitializeFrom(FStructOnScope(StaticStruct<FSoftObjectPath>(), reinterpret_cast<uint8*>(&Other))));
	CHECK(*Path.Get() == Other);
	CHECK_FALSE(Path.Cast<FSoftClassPath>());

	CHECK(Path.InitializeFrom(FStructOnScope()));
	CHECK_FALSE(Path.IsValid());
}
