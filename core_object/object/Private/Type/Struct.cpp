#include "UObject/Struct.h"

#include "UObject/Object.h"
#include "UObject/UnrealType.h"

UClass* UField::GetOwnerClass() const
{
	const auto* Class = Cast<UClass>(this);
	return Class ? const_cast<UClass*>(Class) : GetTypedOuter<UClass>();
}

UStruct* UField::GetOwnerStruct() const
{
	const auto* Struct = Cast<UStruct>(this);
	return Struct ? const_cast<UStruct*>(Struct) : GetTypedOuter<UStruct>();
}

FText UField::GetDisplayNameText() const
{
	const FString* Given = FindMetaData(TEXT("DisplayName"));
	return FText::FromString(Given ? *Given : FName::NameToDisplayString(GetName(), false));
}

FText UField::GetToolTipText(bool bShortTooltip) const
{
	const FString* Short = bShortTooltip ? FindMetaData(TEXT("ShortToolTip")) : nullptr;
	const FString* Given = Short ? Short : FindMetaData(TEXT("ToolTip"));
	return Given ? FText::FromString(*Given) : GetDisplayNameText();
}

UStruct::UStruct()
{
	SetSuperStruct(nullptr);
}

UStruct::~UStruct()
{
	while (const FField* Field = ChildProperties)
	{
		ChildProperties = Field->Next;
		delete Field;
	}
	if (Bases != InlineBases)
	{
		delete[] Bases;
	}
}

void UStruct::SetSuperStruct(UStruct* NewSuper)
{
	if (Bases != InlineBases)
	{
		delete[] Bases;
	}
	SuperStruct = NewSuper;
	Depth = NewSuper ? NewSuper->Depth + 1 : 0;
	Bases = Depth < NumInlineBases ? InlineBases : new const UStruct*[Depth + 1];
	for (int32 Index = 0; Index < NumInlineBases; ++Index)
	{
		InlineBases[Index] = Index < Depth ? NewSuper->Bases[Index] : this;
	}
	for (int32 Index = 0; Bases != InlineBases && Index <= Depth; ++Index)
	{
		Bases[Index] = Index < Depth ? NewSuper->Bases[Index] : this;
	}
}

void UStruct::InitializeStruct(void* Dest, int32 ArrayDim) const
{
	FMemory::Memzero(Dest, static_cast<SIZE_T>(GetStructureSize()) * ArrayDim);
	for (int32 Index = 0; Index < ArrayDim; ++Index)
	{
		for (const FProperty* Property = PropertyLink; Property; Property = Property->PropertyLinkNext)
		{
			if (!Property->HasAnyPropertyFlags(CPF_ZeroConstructor))
			{
				Property->InitializeValue_InContainer(static_cast<uint8*>(Dest) + Index * GetStructureSize());
			}
		}
	}
}

void UStruct::DestroyStruct(void* Dest, int32 ArrayDim) const
{
	for (int32 Index = 0; Index < ArrayDim; ++Index)
	{
		for (const FProperty* Property = PropertyLink; Property; Property = Property->PropertyLinkNext)
		{
			if (!Property->HasAnyPropertyFlags(CPF_NoDestructor))
			{
				Property->DestroyValue_InContainer(static_cast<uint8*>(Dest) + Index * GetStructureSize());
			}
		}
	}
}

bool UStruct::GetStringMetaDataHierarchical(FName Key, FString* OutValue) const
{
	for (const UStruct* Struct = this; Struct; Struct = Struct->SuperStruct)
	{
		if (const FString* Value = Struct->FindMetaData(Key))
		{
			if (OutValue)
			{
				*OutValue = *Value;
			}
			return true;
		}
	}
	return false;
}

bool UStruct::GetBoolMetaDataHierarchical(FName Key) const
{
	FString Value;
	return GetStringMetaDataHierarchical(Key, &Value) && Value == TEXT("true");
}

void UStruct::StaticLink(bool bRelink)
{
	if (bLinked && !bRelink)
	{
		return;
	}
	if (SuperStruct)
	{
		SuperStruct->StaticLink();
	}
	Link();
	bLinked = true;
}

void UStruct::Link()
{
	FProperty** Tail = &PropertyLink;
	for (FField* Field = ChildProperties; Field; Field = Field->Next)
	{
		auto* Property = static_cast<FProperty*>(Field);
		Property->Link();
		*Tail = Property;
		Tail = &Property->PropertyLinkNext;
	}
	*Tail = SuperStruct ? SuperStruct->PropertyLink : nullptr;

	int32 Count = 0;
	for (const FProperty* Property = PropertyLink; Property; Property = Property->PropertyLinkNext)
	{
		++Count;
	}
	PropertyLookup.Reset(Count);
	for (FProperty* Property = PropertyLink; Property; Property = Property->PropertyLinkNext)
	{
		PropertyLookup.Add(Property->GetFName(), Property);
	}
}
