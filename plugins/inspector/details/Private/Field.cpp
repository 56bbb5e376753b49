#include "Field.h"

#include "EditCondition.h"

namespace ZConstruct::Details
{
static const FBoolProperty* AsBitField(const FProperty* Property)
{
	const auto* Bool = CastField<FBoolProperty>(Property);
	return Bool && !Bool->IsNativeBool() ? Bool : nullptr;
}

FMemberCopy::FMemberCopy(const UObject* Object, const FProperty* InProperty)
	: Property(InProperty)
	, Container(FMemory::Malloc(Property->GetOffset_ForInternal() + Property->GetSize(), Property->GetMinAlignment()))
{
	FMemory::Memzero(GetValue(), Property->GetSize());
	Property->InitializeValue(GetValue());
	bool bBit = false;
	const FBoolProperty* BitField = AsBitField(Property);
	Property->GetValue_InContainer(Object, BitField ? &bBit : GetValue());
	if (BitField)
	{
		BitField->SetPropertyValue(GetValue(), bBit);
	}
}

FMemberCopy::~FMemberCopy()
{
	Property->DestroyValue(GetValue());
	FMemory::Free(Container);
}

void FMemberCopy::WriteTo(UObject* Object) const
{
	const FBoolProperty* BitField = AsBitField(Property);
	bool bBit = BitField && BitField->GetPropertyValue(GetValue());
	Property->SetValue_InContainer(Object, BitField ? &bBit : GetValue());
}

static void LockUnless(bool bAllowed, FFieldPlace& Place, const FString& Reason)
{
	if (!bAllowed && Place.Lock.IsEmpty())
	{
		Place.Lock = Reason;
	}
}

/** What the members of objects and of structs have in common. */
static void ApplyDeclaration(FFieldPlace& Place, const UStruct* Type, const void* Container, bool bNeedsEditFlag)
{
	const FProperty* Property = Place.Property;
	Place.Label = Property->GetDisplayNameText().ToString();
	Place.bIsStaticArray = Property->ArrayDim > 1;
	LockUnless(!bNeedsEditFlag || Property->HasAnyPropertyFlags(CPF_Edit), Place, "It has no Edit specifier.");
	LockUnless(!Property->HasAnyPropertyFlags(CPF_EditConst), Place, "It is declared Visible, which is read-only.");
	if (const FString& Condition = Property->GetMetaData("EditCondition"); !Condition.IsEmpty())
	{
		const TResult<bool> bHolds = EvaluateEditCondition(Condition, Type, Container);
		Place.Warning = bHolds.GetStatus().WithContext("Its EditCondition is ignored").GetError();
		LockUnless(bHolds.GetValueOr(true), Place, "It needs " + Condition + ".");
		Place.bHidden = !bHolds.GetValueOr(true) && Property->HasMetaData("EditConditionHides");
	}
}

FFieldPlace MakeMemberPlace(const UObject* Object, const FProperty* Property, void* Value, const FDetailsRules& Rules)
{
	const UObject* Archetype = Object->GetArchetype();
	const bool bHasDefault = Archetype && Archetype->IsA(Property->GetOwnerClass());
	FFieldPlace Place{Property, Value, bHasDefault ? Property->ContainerPtrToValuePtr<void>(Archetype) : nullptr,
		Property->GetName()};
	Place.Lock = Rules.CheckEditable ? Rules.CheckEditable(Object).GetError() : FString();
	ApplyDeclaration(Place, Object->GetClass(), Object, true);
	const bool bIsTemplate = Object->IsTemplate();
	LockUnless(!Property->HasAnyPropertyFlags(bIsTemplate ? CPF_DisableEditOnTemplate : CPF_DisableEditOnInstance),
		Place, bIsTemplate ? "It is EditInstanceOnly." : "It is EditDefaultsOnly.");
	LockUnless(Property->IsCopyable(), Place, "Its type cannot be copied.");
	LockUnless(!Place.Lock.IsEmpty() || Object->CanEditChange(Property), Place, "CanEditChange forbids it.");
	return Place;
}

FFieldPlace MakeParameterPlace(const FProperty* Parameter, void* Frame)
{
	return {.Property = Parameter,
		.Value = Parameter->ContainerPtrToValuePtr<void>(Frame),
		.Path = Parameter->GetName(),
		.Label = Parameter->GetDisplayNameText().ToString(),
		.bIsWhole = true};
}

static TArray<FFieldPlace> GetMembers(const FFieldPlace& Place, const UScriptStruct* Struct)
{
	// A struct that marks nothing, such as FVector, is editable as its holder is.
	bool bMarksAny = false;
	TArray<const FProperty*> Members;
	for (const UStruct* Type = Struct; Type; Type = Type->GetSuperStruct())
	{
		int32 Index = 0;
		for (const FProperty* Member : TFieldRange<FProperty>(Type, EFieldIterationFlags::IncludeDeprecated))
		{
			bMarksAny |= Member->HasAnyPropertyFlags(CPF_Edit);
			Members.Insert(Member, Index++);
		}
	}
	TArray<FFieldPlace> Parts;
	for (const FProperty* Member : Members)
	{
		FFieldPlace Part{Member, Member->ContainerPtrToValuePtr<void>(Place.Value),
			Place.Default ? Member->ContainerPtrToValuePtr<void>(Place.Default) : nullptr,
			Place.Path + "." + Member->GetName()};
		Part.Lock = Place.Lock;
		ApplyDeclaration(Part, Struct, Place.Value, bMarksAny);
		Parts.Add(MoveTemp(Part));
	}
	return Parts;
}

static FFieldPlace MakeElement(
	const FFieldPlace& Holder, int32 Index, const FProperty* Property, void* Value, const void* Default)
{
	const FString Number = FString::FromInt(Index);
	return {.Property = Property,
		.Value = Value,
		.Default = Default,
		.Path = Holder.Path + "." + Number,
		.Label = Number,
		.Lock = Holder.Lock,
		.Index = Index};
}

static FFieldPlace GetElement(const FFieldPlace& Place, int32 Index)
{
	if (Place.bIsStaticArray)
	{
		const int32 Offset = Index * Place.Property->GetElementSize();
		return MakeElement(Place, Index, Place.Property, static_cast<uint8*>(Place.Value) + Offset,
			Place.Default ? static_cast<const uint8*>(Place.Default) + Offset : nullptr);
	}
	const bool bHasDefault = Place.Default && Index < CountElements(Place.Property, Place.Default);
	if (const auto* Array = CastField<FArrayProperty>(Place.Property))
	{
		return MakeElement(Place, Index, Array->Inner, FScriptArrayHelper(Array, Place.Value).GetElementPtr(Index),
			bHasDefault ? FScriptArrayHelper(Array, Place.Default).GetElementPtr(Index) : nullptr);
	}
	if (const auto* Optional = CastField<FOptionalProperty>(Place.Property))
	{
		FFieldPlace Part =
			MakeElement(Place, Index, Optional->GetValueProperty(), Optional->GetValuePointerForReplace(Place.Value),
				bHasDefault ? Optional->GetValuePointerForRead(Place.Default) : nullptr);
		Part.Label = "Value";
		return Part;
	}
	const auto* Keyed = CastFieldChecked<FContainerProperty>(Place.Property);
	const FScriptKeyedHelper Helper(Keyed, Place.Value);
	const FScriptKeyedHelper::FEntry Entry = Helper.GetEntry(Helper.FindInternalIndex(Index));
	if (Keyed->GetSecondInner())
	{
		return MakeElement(Place, Index, Keyed->GetSecondInner(), Entry.Value,
			Place.Default ? FScriptKeyedHelper(Keyed, Place.Default).FindEntry(Entry.Key).Value : nullptr);
	}
	return MakeElement(Place, Index, Keyed->GetFirstInner(), Entry.Key, nullptr);
}

FFieldPlace GetKeyOfMap(const FFieldPlace& Map, int32 Index)
{
	const auto* Property = CastFieldChecked<FMapProperty>(Map.Property);
	const FScriptMapHelper Helper(Property, Map.Value);
	FFieldPlace Key =
		MakeElement(Map, Index, Property->KeyProp, Helper.GetKeyPtr(Helper.FindInternalIndex(Index)), nullptr);
	Key.Path += ":key";
	Key.Label = "Key " + Key.Label;
	Key.bIsWhole = true;
	return Key;
}

int32 CountElements(const FFieldPlace& Place)
{
	return Place.bIsStaticArray ? Place.Property->ArrayDim : CountElements(Place.Property, Place.Value);
}

TArray<FFieldPlace> GetParts(const FFieldPlace& Place, int32 First, int32 Count)
{
	if (const auto* Struct = CastField<FStructProperty>(Place.Property); Struct && !Place.bIsStaticArray)
	{
		return GetMembers(Place, Struct->Struct);
	}
	TArray<FFieldPlace> Parts;
	for (int32 Index = First, Num = CountElements(Place); Index < Num && Index - First < Count; ++Index)
	{
		Parts.Add(GetElement(Place, Index));
	}
	return Parts;
}

TResult<FProperty*> FindMember(const UStruct* Type, const FString& Path)
{
	FString Name = Path;
	Path.Split(".", &Name, nullptr);
	FProperty* Member = Name.Len() < NAME_SIZE ? Type->FindPropertyByName(FName(Name, FNAME_Find)) : nullptr;
	return Member ? TResult<FProperty*>(Member)
				  : FStatus::Errorf("%s has nothing named \"%s\".", *Type->GetName(), *Name);
}

static TOptional<FFieldPlace> FindPart(const FFieldPlace& Place, FString Step)
{
	const int32 Count = CountElements(Place);
	const bool bIsKey = !Place.bIsStaticArray && Place.Property->IsA<FMapProperty>() && Step.RemoveFromEnd(":key");
	if (int32 Index = 0; LexTryParseString(Index, Step) && Index >= 0 && Index < Count)
	{
		return bIsKey ? GetKeyOfMap(Place, Index) : GetElement(Place, Index);
	}
	for (const FFieldPlace& Member : Count == INDEX_NONE ? GetParts(Place) : TArray<FFieldPlace>())
	{
		if (Member.Property->GetName() == Step)
		{
			return Member;
		}
	}
	return {};
}

TResult<TArray<FFieldPlace>> FollowPath(const FFieldPlace& Member, const FString& Path)
{
	TArray<FString> Steps;
	Path.ParseIntoArray(Steps, ".", false);
	TArray<FFieldPlace> Way{Member};
	for (int32 Index = 1; Index < Steps.Num(); ++Index)
	{
		const TOptional<FFieldPlace> Part = FindPart(Way.Last(), Steps[Index]);
		if (!Part)
		{
			return FStatus::Errorf("%s has no part \"%s\".", *Way.Last().Path, *Steps[Index]);
		}
		Way.Add(*Part);
	}
	return Way;
}
}
