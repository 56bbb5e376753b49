#include "Choices.h"

#include "UObject/Package.h"
#include "UObject/StructOnScope.h"
#include "UObject/UObjectHash.h"

namespace ZConstruct::Details
{
static TArray<FFieldOption> ListEnumerators(const UEnum* Enum, bool bAsBits, bool bValuesAreMasks)
{
	TArray<FFieldOption> Options;
	for (int32 Index = 0; Index < Enum->NumEnums(); ++Index)
	{
		const FString Name = Enum->GetNameStringByIndex(Index);
		const int64 Value = Enum->GetValueByIndex(Index);
		const int64 Mask = bValuesAreMasks ? Value : (Value >= 0 && Value < 63 ? int64{1} << Value : 0);
		const bool bIsEnd = Index == Enum->NumEnums() - 1 && (Name.EndsWith("_MAX") || Name.Equals("MAX"));
		if (!bIsEnd && !Enum->HasMetaData("Hidden", Index) && (!bAsBits || Mask != 0))
		{
			Options.Add({bAsBits ? LexToString(Mask) : Name, Enum->GetDisplayNameTextByIndex(Index).ToString(),
				Enum->GetMetaData("ToolTip", Index)});
		}
	}
	return Options;
}

static TArray<FFieldOption> CallGetOptions(const FString& Name, UObject* Owner)
{
	UFunction* Function = Name.IsEmpty() ? nullptr : Owner->FindFunction(FName(Name));
	const auto* List = Function ? CastField<FArrayProperty>(Function->GetReturnProperty()) : nullptr;
	TArray<FFieldOption> Options;
	if (List && Function->NumParms == 1)
	{
		FStructOnScope Frame(Function);
		Owner->ProcessEvent(Function, Frame.GetStructMemory());
		const FScriptArrayHelper_InContainer Texts(List, Frame.GetStructMemory());
		for (int32 Index = 0; Index < Texts.Num(); ++Index)
		{
			const FString Text = FormatValue(List->Inner, Texts.GetElementPtr(Index));
			Options.Add({Text, Text});
		}
	}
	return Options;
}

TArray<FFieldOption> ListOptions(const FFieldPlace& Place, UObject* Owner)
{
	const UEnum* Enum = GetEnumOf(Place.Property);
	if (!IsBitmask(Place))
	{
		const bool bIsString = Place.Property->IsA<FStrProperty>() || Place.Property->IsA<FNameProperty>();
		return Enum ? ListEnumerators(Enum, false, false)
					: CallGetOptions(bIsString ? Place.GetMetaData("GetOptions") : FString(), Owner);
	}
	if (const FString& Named = Place.GetMetaData("BitmaskEnum"); !Enum && !Named.IsEmpty())
	{
		Enum = UClass::TryFindTypeSlow<UEnum>(Named);
	}
	if (Enum)
	{
		return ListEnumerators(Enum, true,
			Enum->HasAnyEnumFlags(EEnumFlags::Flags) || Enum->HasMetaData("UseEnumValuesAsMaskValuesInEditor"));
	}
	TArray<FFieldOption> Bits;
	for (int32 Bit = 0; Bit < FMath::Min(Place.Property->GetElementSize() * 8 - 1, 31); ++Bit)
	{
		Bits.Add({FString::FromInt(1 << Bit), FString::Printf("Flag %d", Bit + 1)});
	}
	return Bits;
}

bool ChoosesClass(const FFieldPlace& Place)
{
	return IsInstanced(Place) || Place.Property->IsA<FClassProperty>() || Place.Property->IsA<FSoftClassProperty>();
}

static FStatus CheckInstancedClass(const UClass* Base, const UObject* Owner, const UClass* Class)
{
	if (!Class || !Class->IsChildOf(Base))
	{
		return FStatus::Errorf("Expected a subclass of %s.", *GetNameSafe(Base));
	}
	if (Class->HasAnyClassFlags(CLASS_Abstract | CLASS_Deprecated) || !Class->HasAnyClassFlags(CLASS_EditInlineNew))
	{
		return FStatus::Errorf("%s is abstract, deprecated or not EditInlineNew.", *Class->GetName());
	}
	return !Class->ClassWithin || Owner->IsA(Class->ClassWithin)
		? FStatus::Ok()
		: FStatus::Errorf("A %s must be within a %s.", *Class->GetName(), *Class->ClassWithin->GetName());
}

FStatus CheckChoice(const FFieldPlace& Place, const UObject* Owner, const UObject* Target, const FDetailsRules& Rules)
{
	if (!Target)
	{
		return Place.GetDeclaration()->HasAnyPropertyFlags(CPF_NoClear)
			? FStatus::Error("It is NoClear, so it cannot be None.")
			: FStatus::Ok();
	}
	const auto* Pointer = CastField<FObjectPropertyBase>(Place.Property);
	const auto* Class = Cast<UClass>(Target);
	if (IsInstanced(Place))
	{
		return CheckInstancedClass(Pointer->PropertyClass, Owner, Class);
	}
	if (Pointer ? !Pointer->AllowsObject(Target) : !CastField<FInterfaceProperty>(Place.Property)->AllowsObject(Target))
	{
		return FStatus::Errorf("%s does not fit a %s.", *Target->GetName(), *Place.Property->GetCPPType());
	}
	if (ChoosesClass(Place))
	{
		return Class && Class->HasAnyClassFlags(CLASS_Abstract) && !Place.GetDeclaration()->HasMetaData("AllowAbstract")
			? FStatus::Errorf("%s is abstract.", *Class->GetName())
			: FStatus::Ok();
	}
	return !Rules.CanRefer || Rules.CanRefer(Owner, Target)
		? FStatus::Ok()
		: FStatus::Errorf("%s cannot refer to %s.", *Owner->GetName(), *Target->GetPathName());
}

FWebJson ListChoices(FDetailsService& Service, const FFieldPlace& Place, const UObject* Owner, const FString& Filter)
{
	constexpr int32 MaxChoices = 100;
	const bool bClasses = ChoosesClass(Place);
	const auto* Pointer = CastField<FObjectPropertyBase>(Place.Property);
	const UClass* Base =
		bClasses ? UClass::StaticClass() : (Pointer ? Pointer->PropertyClass.Get() : UObject::StaticClass());
	TArray<UObject*> Objects;
	if (Base)
	{
		GetObjectsOfClass(Base, Objects);
	}
	const bool bWantsTypes = Base && Base->IsChildOf<UField>();
	Objects.RemoveAll(
		[&](const UObject* It)
		{
			return (!bWantsTypes && (It->IsA<UField>() || It->IsTemplate()))
				|| (bClasses && Cast<UClass>(It)->HasAnyClassFlags(CLASS_Hidden | CLASS_HideDropDown))
				|| (!Filter.IsEmpty() && !Service.GetLabel(It).Contains(Filter))
				|| !CheckChoice(Place, Owner, It, Service.Rules);
		});
	const int32 Total = Objects.Num();
	Objects.SetNum(FMath::Min(Total, bClasses ? Total : MaxChoices));
	Objects.Sort([](const UObject& A, const UObject& B) { return A.GetFName().LexicalLess(B.GetFName()); });

	FWebJson Choices = FWebJson::Array();
	for (const UObject* Object : Objects)
	{
		Choices.Add(
			FWebJson::Object({{"value", "#" + LexToString(Service.GetId(Object))}, {"label", Service.GetLabel(Object)},
				{"detail", bClasses ? Object->GetPackage()->GetName() : Object->GetClass()->GetName()}}));
	}
	return FWebJson::Object({{"total", Total}, {"choices", Choices}});
}
}
