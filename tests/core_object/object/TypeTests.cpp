#include "Armory.h"
#include "Bestiary.h"
#include "FatalError.h"
#include "ObjectFixture.h"
#include "TestFramework.h"
#include "UObject/Package.h"
#include "UObject/StructOnScope.h"
#include "UObject/UnrealType.h"

TEST_CASE_METHOD(FObjectFixture, "The intrinsic classes describe themselves", "[types]")
{
	CHECK(UClass::StaticClass()->GetClass() == UClass::StaticClass());
	CHECK(UObject::StaticClass()->GetFullName() == TEXT("Class /Script/CoreUObject.Object"));
	CHECK(UObject::StaticClass()->GetSuperClass() == nullptr);
	CHECK(UClass::StaticClass()->IsChildOf<UField>());
	CHECK(UObject::StaticClass()->GetPackage()->GetClass() == UPackage::StaticClass());

	const UScriptStruct* Transform = TBaseStructure<FTransform>::Get();
	CHECK(Transform->GetPathName() == TEXT("/Script/CoreUObject.Transform"));
	const FTransform Value(FVector(1, 2, 3));
	CHECK(*Transform->FindPropertyByName(TEXT("Translation"))->ContainerPtrToValuePtr<FVector>(&Value)
		== FVector(1, 2, 3));
}

TEST_CASE_METHOD(FObjectFixture, "A type is found by its name, C++ name or path", "[types]")
{
	const UClass* Polar = zoo::north::UPolarLion::StaticClass();
	for (const TCHAR* Name :
		{"PolarLion", "polarlion", "UPolarLion", "zoo::north::UPolarLion", "/Script/ObjectFixtures.PolarLion"})
	{
		CHECK(FindFirstObject<UClass>(Name) == Polar);
	}
	CHECK_FALSE(FindFirstObject<UClass>(TEXT("XPolarLion")));
	CHECK_FALSE(FindFirstObject<UClass>(TEXT("south::UPolarLion")));
	CHECK_FALSE(FindFirstObject<UClass>(TEXT("Pedigree")));
	CHECK_FALSE(FindFirstObject<UClass>(TEXT("")));
	CHECK(UClass::TryFindTypeSlow<UScriptStruct>(TEXT("FPedigree")) == FPedigree::StaticStruct());
	CHECK(FindFirstObject<UEnum>(TEXT("EDiet")) == StaticEnum<EDiet>());
}

TEST_CASE_METHOD(FObjectFixture, "A class knows its flags, relatives and metadata", "[types]")
{
	UClass* Sword = ULongSword::StaticClass();
	CHECK(UWeapon::StaticClass()->HasAllClassFlags(CLASS_Abstract | CLASS_Native | CLASS_HasInstancedReference));
	CHECK_FALSE(Sword->HasAnyClassFlags(CLASS_Abstract));
	CHECK(URuby::StaticClass()->HasAnyClassFlags(CLASS_DefaultToInstanced));
	CHECK(UClass::FindCommonBase(Sword, URoyalSword::StaticClass()) == UWeapon::StaticClass());
	CHECK(Sword->GetPropertiesSize() == sizeof(ULongSword));
	CHECK(Sword->GetToolTipText().ToString() == TEXT("A long blade."));
	CHECK(Sword->GetDisplayNameText().ToString() == TEXT("Long Sword"));
	CHECK_FALSE(Sword->HasMetaData(TEXT("Rank")));
	CHECK(Sword->GetStringMetaDataHierarchical(TEXT("rank")));
	CHECK(UWeapon::StaticClass()->GetIntMetaData(TEXT("Rank")) == 3);
}

TEST_CASE_METHOD(FObjectFixture, "IsChildOf holds at any depth", "[types]")
{
	TArray<UStruct*> Chain;
	for (int32 Depth = 0; Depth < 30; ++Depth)
	{
		UStruct* Struct = NewObject<UStruct>();
		Struct->SetSuperStruct(Depth > 0 ? Chain.Last() : nullptr);
		Chain.Add(Struct);
	}
	for (int32 Child = 0; Child < Chain.Num(); ++Child)
	{
		for (int32 Base = 0; Base < Chain.Num(); ++Base)
		{
			REQUIRE(Chain[Child]->IsChildOf(Chain[Base]) == (Base <= Child));
		}
	}
}

TEST_CASE_METHOD(FObjectFixture, "A struct is made, copied and compared without its C++ type", "[types]")
{
	const UScriptStruct* Pedigree = FPedigree::StaticStruct();
	FStructOnScope Made(Pedigree);
	auto& Value = *reinterpret_cast<FPedigree*>(Made.GetStructMemory());
	CHECK(Value.Name == TEXT("Unknown"));

	const FPedigree Original{TEXT("Cub"), {{TEXT("Mother"), {}}}};
	CHECK_FALSE(Pedigree->CompareScriptStruct(&Value, &Original, 0));
	Pedigree->CopyScriptStruct(&Value, &Original);
	CHECK(Value.Parents[0].Name == TEXT("Mother"));
	CHECK(Pedigree->CompareScriptStruct(&Value, &Original, 0));
	Pedigree->ClearScriptStruct(&Value);
	CHECK(Value.Parents.IsEmpty());
	CHECK_CONTAINS(FatalErrorOf([&] { Pedigree->GetStructTypeHash(&Value); }), "GetTypeHash(const FPedigree&)");
}

TEST_CASE_METHOD(FObjectFixture, "A struct's traits choose how it is compared", "[types]")
{
	const FTag Clean{7, 0};
	const FTag Scratched{7, 3};
	CHECK(FTag::StaticStruct()->CompareScriptStruct(&Clean, &Scratched, 0));
	CHECK(FTag::StaticStruct()->GetStructTypeHash(&Clean) == 7);
	CHECK((FTag::StaticStruct()->StructFlags & STRUCT_IsPlainOldData) != 0);
	CHECK(FEarTag::StaticStruct()->IsChildOf<FTag>());
	CHECK(FEarTag::StaticStruct()->FindPropertyByName(TEXT("Number"))->GetOwnerStruct() == FTag::StaticStruct());
}

TEST_CASE_METHOD(FObjectFixture, "An enum converts among names, values and indices", "[types][hazard-11]")
{
	const UEnum* Diet = StaticEnum<EDiet>();
	CHECK(Diet->NumEnums() == 5);
	CHECK(Diet->GetNameByIndex(4) == TEXT("EDiet::EDiet_MAX"));
	CHECK(Diet->GetValueByIndex(4) == 256);
	CHECK(Diet->GetValueByNameString(TEXT("anything")) == 255);
	CHECK(Diet->GetValueByName(TEXT("EDiet::Carnivore")) == 5);
	CHECK(Diet->GetValueByNameString(TEXT("anything"), EGetByNameFlags::CaseSensitive) == INDEX_NONE);
	CHECK(Diet->GetValueByNameString(TEXT("EGait::Walk")) == INDEX_NONE);
	CHECK(Diet->GetNameStringByValue(5) == TEXT("MeatEater"));
	CHECK(Diet->GetNameStringByValue(1).IsEmpty());
	CHECK(Diet->HasMetaData(TEXT("Hidden"), 3));
	CHECK(Diet->GetToolTipTextByIndex(0).ToString() == TEXT("Eats plants."));
	CHECK(UEnum::GetDisplayValueAsText(EDiet::PlantEater).ToString() == TEXT("Plant Eater"));
	CHECK(UEnum::GetDisplayValueAsText(EDiet::MeatEater).ToString() == TEXT("Hunter"));
}

TEST_CASE_METHOD(FObjectFixture, "Every form of enum is found from its C++ type", "[types]")
{
	CHECK(UEnum::GetValueAsString(TEnumAsByte<EGait::Type>(EGait::Run)) == TEXT("EGait::Run"));
	CHECK(UEnum::GetValueAsString(zoo::north::EClimate::Cold) == TEXT("EClimate::Cold"));
	CHECK(UEnum::GetValueAsString(SB_Smell) == TEXT("SB_Smell"));
	CHECK(StaticEnum<ESenseBits>()->GetNameStringByIndex(2) == TEXT("SB_MAX"));
	CHECK(StaticEnum<ESenseBits>()->IsValidEnumValueOrBitfield(SB_Sight | SB_Smell));
	CHECK_FALSE(StaticEnum<ESenseBits>()->IsValidEnumValueOrBitfield(2));
	CHECK_CONTAINS(FatalErrorOf([] { StaticEnum<EUnmarked>(); }), "StaticEnum<EUnmarked>");
}

TEST_CASE_METHOD(FObjectFixture, "A class lists its default subobjects and knows its properties", "[types]")
{
	UClass* Sword = ULongSword::StaticClass();
	TArray<UObject*> Subobjects;
	Sword->GetDefaultObjectSubobjects(Subobjects);

	CHECK(Subobjects == TArray<UObject*>{GetDefault<ULongSword>()->Pommel, GetDefault<ULongSword>()->Charm});
	CHECK(Sword->GetDefaultSubobjectByName("Charm") == Subobjects[1]);
	CHECK(Sword->HasProperty(UWeapon::StaticClass()->FindPropertyByName("Damage")));
	CHECK_FALSE(Sword->HasProperty(FTag::StaticStruct()->FindPropertyByName("Number")));
	CHECK(UClass::FindCommonBase({Sword, URoyalSword::StaticClass(), Sword}) == UWeapon::StaticClass());
}

TEST_CASE_METHOD(FObjectFixture, "An FStructOnScope hands its value over when moved", "[types]")
{
	FStructOnScope First(FPedigree::StaticStruct());
	const uint8* Memory = First.GetStructMemory();
	FStructOnScope Second(FTag::StaticStruct());

	Second = MoveTemp(First);

	CHECK((Second.GetStructMemory() == Memory && Second.GetStruct() == FPedigree::StaticStruct()));
	CHECK(Second.OwnsStructMemory());
}
