#include "Misc/FileHelper.h"
#include "SaveChecks.h"
#include "Serialization/ObjectReader.h"
#include "Serialization/ObjectWriter.h"
#include "UObject/UnrealType.h"

#include <clocale>
#include <cmath>
#include <limits>
#include <random>

namespace
{
/** Gives every property a random value through reflection alone. References go to a pool of nodes. */
class FRandomFiller
{
public:
	FRandomFiller(uint64 Seed, UObject* Outer)
		: Random(Seed)
	{
		for (int32 Index = 0; Index < 3; ++Index)
		{
			Pool.Add(NewObject<USaveNode>(Outer, FName("Node", Index + 1)));
		}
	}

	void FillMembers(const UStruct* Type, void* Container)
	{
		for (const FProperty* Property : TFieldRange<FProperty>(Type))
		{
			for (int32 Index = 0; Index < Property->ArrayDim; ++Index)
			{
				if (!Property->HasAnyPropertyFlags(CPF_Transient) && Below(5) != 0)
				{
					Fill(Property, Property->ContainerPtrToValuePtr<void>(Container, Index));
				}
			}
		}
	}

	TArray<TObjectPtr<USaveNode>> Pool;

private:
	int32 Below(int32 Limit) { return static_cast<int32>(Random() % Limit); }
	USaveNode* AnyNode() { return Below(4) == 0 ? nullptr : Pool[Below(Pool.Num())].Get(); }

	FString AnyString()
	{
		const FStringView Parts[] = {
			"a", "Z", " ", "\"", "\\", "\n", "\x01", "é", "😀", "$", "12", "/", "\xFF", "\xC3"};
		FString Text;
		for (int32 Count = Below(6); Count > 0; --Count)
		{
			Text += Parts[Below(std::size(Parts))];
		}
		return Text;
	}

	void FillNumber(const FNumericProperty* Property, void* Value)
	{
		const uint64 Bits = Property->IsFloatingPoint() ? Random() : Random() >> Below(64);
		const uint64 Signed = Below(2) ? Bits : ~Bits;
		FMemory::Memcpy(Value, &Signed, Property->ElementSize);
		if (Property->IsFloatingPoint() && std::isnan(Property->GetFloatingPointPropertyValue(Value)))
		{
			Property->SetFloatingPointPropertyValue(Value, -0.0);
		}
	}

	void FillContainer(const FContainerProperty* Property, void* Value)
	{
		const int32 Count = Below(FMath::Max(1, 5 - Depth));
		if (const auto* AsArray = CastField<FArrayProperty>(Property))
		{
			FScriptArrayHelper Array(AsArray, Value);
			Array.IsFixedSize() ? Array.EmptyValues() : Array.EmptyAndAddValues(Count);
			for (int32 Index = 0; Index < Array.Num(); ++Index)
			{
				Fill(AsArray->Inner, Array.GetElementPtr(Index));
			}
		}
		else if (const auto* AsOptional = CastField<FOptionalProperty>(Property))
		{
			Count == 0
				? AsOptional->MarkUnset(Value)
				: Fill(Property->GetFirstInner(), AsOptional->MarkSetAndGetInitializedValuePointerToReplace(Value));
		}
		for (int32 Index = 0;
			Index < Count && Property->HasAnyCastFlags(CASTCLASS_FSetProperty | CASTCLASS_FMapProperty); ++Index)
		{
			const FScopedPropertyValue Key(Property->GetFirstInner());
			Fill(Property->GetFirstInner(), Key.Get());
			void* Mapped = FScriptKeyedHelper(Property, Value).FindOrAddEntry(Key.Get()).Value;
			if (Mapped)
			{
				Fill(Property->GetSecondInner(), Mapped);
			}
		}
	}

	void FillReference(const FProperty* Property, void* Value)
	{
		FScriptDelegate Binding;
		Binding.BindUFunction(Pool[Below(Pool.Num())], "Add");
		switch (Property->GetKind())
		{
		case EPropertyKind::Class:
		case EPropertyKind::SoftClass:
			return CastField<FObjectPropertyBase>(Property)->SetObjectPropertyValue(
				Value, USaveFancyNode::StaticClass());
		case EPropertyKind::Interface:
			return CastField<FInterfaceProperty>(Property)->SetObjectPropertyValue(Value, AnyNode());
		case EPropertyKind::Delegate: return CastField<FDelegateProperty>(Property)->SetPropertyValue(Value, Binding);
		case EPropertyKind::MulticastDelegate: return static_cast<FMulticastScriptDelegate*>(Value)->Add(Binding);
		default: return CastFieldChecked<FObjectPropertyBase>(Property)->SetObjectPropertyValue(Value, AnyNode());
		}
	}

	void Fill(const FProperty* Property, void* Value)
	{
		const TGuardValue<int32> Deeper(Depth, Depth + 1);
		switch (Property->GetKind())
		{
		case EPropertyKind::Bool: return CastField<FBoolProperty>(Property)->SetPropertyValue(Value, Below(2));
		case EPropertyKind::Enum:
			return CastField<FEnumProperty>(Property)->GetUnderlyingProperty()->SetIntPropertyValue(
				Value, Below(2) ? Below(10) : 199 + Below(3));
		case EPropertyKind::String: *static_cast<FString*>(Value) = AnyString(); return;
		case EPropertyKind::StdString:
			*static_cast<std::string*>(Value) = std::string(AnyString()) + std::string(Below(2), '\0');
			return;
		case EPropertyKind::Name: *static_cast<FName*>(Value) = FName(AnyString()); return;
		case EPropertyKind::Text:
			*static_cast<FText*>(Value) = Below(2) ? FText::FromString(AnyString())
				: Below(2)                         ? FText::AsCultureInvariant(AnyString())
												   : FText::AsLocalizable_Advanced(AnyString(), "Key", AnyString());
			return;
		case EPropertyKind::Struct:
			if (CastField<FStructProperty>(Property)->Struct == StaticStruct<FSoftObjectPath>())
			{
				*static_cast<FSoftObjectPath*>(Value) = FString::Printf("/Game/Far.Away:Part_%d", Below(9));
				return;
			}
			return FillMembers(CastField<FStructProperty>(Property)->Struct, Value);
		default:
			if (const auto* Number = CastField<FNumericProperty>(Property))
			{
				return FillNumber(Number, Value);
			}
			const auto* Container = CastField<FContainerProperty>(Property);
			return Container ? FillContainer(Container, Value) : FillReference(Property, Value);
		}
	}

	std::mt19937_64 Random;
	int32 Depth = 0;
};

USaveEverything* MakeRandomObject(uint64 Seed)
{
	auto* Object = NewObject<USaveEverything>();
	FRandomFiller Filler(Seed, Object);
	Filler.FillMembers(USaveEverything::StaticClass(), Object);
	Object->Nodes.Append(Filler.Pool);
	return Object;
}

/** Compares without the saving code. Loaded must have nodes of the same names, or the very same nodes. */
void CheckSameValues(USaveEverything* Original, USaveEverything* Loaded)
{
	for (const FProperty* Property : TFieldRange<FProperty>(USaveEverything::StaticClass()))
	{
		for (int32 Index = 0; Index < Property->ArrayDim; ++Index)
		{
			if (!Property->Identical_InContainer(Original, Loaded, Index))
			{
				FString Texts[2];
				Property->ExportText_InContainer(Index, Texts[0], Original, nullptr, nullptr, PPF_None);
				Property->ExportText_InContainer(Index, Texts[1], Loaded, nullptr, nullptr, PPF_None);
				INFO(Property->GetName());
				REQUIRE(Property->ContainsObjectReference(~EPropertyObjectReferenceType::None));
				CHECK(std::string(Texts[0].Replace(Original->GetName() + ":", Loaded->GetName() + ":"))
					== std::string(Texts[1]));
			}
		}
	}
}
}

TEST_CASE_METHOD(FObjectFixture, "Random values of every kind survive both forms, and conversion between them")
{
	for (uint64 Seed = 1; Seed <= 60; ++Seed)
	{
		INFO("seed " << Seed);
		USaveEverything* Original = MakeRandomObject(Seed);
		const FSaveOptions Options{.bSaveDefaults = Seed % 3 == 0};
		const TArray<uint8> Binary = Need(SaveGraphToBytes(Original, Options));
		const FString Json = Need(FSavedFile::ToJson(Binary, "binary"));
		const TArray<uint8> Converted = Need(FSavedFile::ToBinary(BytesOf(Json), "json"));
		CHECK(std::string(Need(FSavedFile::ToJson(Converted, "converted"))) == std::string(Json));
		CHECK(Need(FSavedFile::Compare(Binary, "binary", Converted, "converted")).IsEmpty());

		for (const TConstArrayView<uint8> Bytes : {TConstArrayView<uint8>(Binary), BytesOf(Json)})
		{
			FLoadReport Report;
			USaveEverything* Loaded = Need(LoadGraphFromBytes<USaveEverything>(Bytes, {.Report = &Report}));
			CHECK(Report.ToString() == "");
			CheckSameValues(Original, Loaded);
			CHECK(Need(SaveGraphToBytes(Loaded, Options)) == Binary);
		}
	}
}

TEST_CASE_METHOD(FObjectFixture, "Random values of every kind survive as tagged properties, over other values")
{
	for (uint64 Seed = 1; Seed <= 30; ++Seed)
	{
		INFO("seed " << Seed);
		USaveEverything* Original = MakeRandomObject(Seed);
		USaveEverything* Target = MakeRandomObject(Seed + 1000);
		TArray<uint8> Bytes;
		const FObjectWriter Writer(Original, Bytes);
		Need(FObjectReader(Target, Bytes).GetStatus());
		CheckSameValues(Original, Target);
	}
}

TEST_CASE_METHOD(FObjectFixture, "Extreme numbers are valid JSON, and read back the same in any locale", "[hazard-45]")
{
	using FLimits = std::numeric_limits<double>;
	auto* Object = NewObject<USaveEverything>();
	Object->Int64 = INT64_MIN;
	Object->UInt64 = UINT64_MAX;
	Object->Float = 7.038531e-26F;
	Object->Pair = {std::numeric_limits<float>::max(), std::numeric_limits<float>::denorm_min()};
	Object->Reals = {1e-20, 1.5, -0.0, FLimits::quiet_NaN(), FLimits::infinity(), -FLimits::infinity(), FLimits::max(),
		FLimits::denorm_min(), 1e22};

	// Where the system has no such locale, the rest is still checked.
	std::setlocale(LC_NUMERIC, "de_DE.UTF-8");
	const FString Json = Need(SaveGraphToJson(Object));
	USaveEverything* Loaded = RoundTrip(Object);
	std::setlocale(LC_NUMERIC, "C");
	CHECK_CONTAINS(Json, R"("Int64": "-9223372036854775808")");
	CHECK_CONTAINS(Json, R"("UInt64": "18446744073709551615")");
	CHECK_CONTAINS(Json, "[1e-20, 1.5, -0.0,");
	CHECK_CONTAINS(Json, "\"-Infinity\"");
	CheckSameValues(Object, Loaded);
}

TEST_CASE_METHOD(FObjectFixture, "A matrix is four planes, and is also read as its numbers")
{
	auto* Object = NewObject<USaveEverything>();
	CHECK(LoadPropertiesFromJson(
		Object, R"({"Matrix": {"M": [1, 2, 3, 4, 5, 6, 7.5, 8, 9, 10, 11, 12, 13, 14, 15, 16]}})", {.bStrict = true}));
	CHECK((Object->Matrix.M[1][2] == 7.5 && Object->Matrix.M[3][3] == 16));
	CHECK_CONTAINS(Need(SaveGraphToJson(Object)), R"("YPlane": {"X": 5.0, "Y": 6.0, "Z": 7.5, "W": 8.0})");
	CHECK(FindFProperty<FIntProperty>(StaticStruct<FGuid>(), "D") != nullptr);
}

TEST_CASE_METHOD(FObjectFixture, "The version 1 samples still load")
{
	const TCHAR* Sample = GENERATE(FORMATS_DIRECTORY "/graph-v1.json", FORMATS_DIRECTORY "/graph-v1.zasset");
	const USaveEverything* Loaded = Need(LoadGraphFromFile<USaveEverything>(Sample, {.bStrict = true}));
	CHECK_FALSE(Loaded->bPlain);
	CHECK(Loaded->Int32 == -300);
	CHECK(Loaded->UInt64 == UINT64_MAX);
	CHECK(Loaded->Byte == 200);
	CHECK(Loaded->Float == 0.1F);
	CHECK(Loaded->Double == 1e-20);
	CHECK(Loaded->Mood == ESaveMood::Asleep);
	CHECK(static_cast<uint32>(Loaded->Access) == 5);
	CHECK(Loaded->String.Equals("Grüße\n"));
	CHECK(FTextInspector::GetKey(Loaded->Text).GetValue() == "Hello");
	CHECK(Loaded->Vector == FVector(1, 2, 3));
	CHECK(Loaded->Guid == FGuid(10, 11, 12, 13));
	CHECK(Loaded->Bytes == TArray<uint8>{0, 255});
	CHECK(Loaded->StatsByName["Axe"].Level == 4);
	CHECK(Loaded->Cells[FIntPoint(1, 2)] == "door");
	CHECK_FALSE(Loaded->MaybeNumber.IsSet());
	CHECK(Loaded->MaybeNode.GetValue() == nullptr);
	CHECK(Loaded->Path.ToString() == "/Game/Items.Sword");
	CHECK(Loaded->Node->Next == Loaded->Node);
	CHECK(Loaded->Event.Contains(Loaded->Node, "Add"));
	CHECK(CastChecked<USaveActor>(Loaded->Raw)->Hat->Size == 2);
	CHECK(CastChecked<USaveCustom>(Loaded->Node->Others[0])->Secret == Loaded->Node);
	CHECK(CastChecked<USaveCustom>(Loaded->Node->Others[0])->After == TArray<int32>{6});

	const TArray<uint8> Tagged = Need(FFileHelper::ReadBytes(FORMATS_DIRECTORY "/tagged-v1.bin"));
	auto* Actor = NewObject<USaveActor>();
	Need(FObjectReader(Actor, Tagged).GetStatus());
	CHECK(Actor->Health == 42);
	CHECK(Actor->Stats.Title == "Old");
}
