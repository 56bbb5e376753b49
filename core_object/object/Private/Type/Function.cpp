#include "UObject/Function.h"

#include "UObject/GeneratedTables.h"
#include "UObject/UnrealType.h"

UFunction* UFunction::GetSuperFunction() const
{
	const UClass* Owner = GetOwnerClass();
	if (!Owner)
	{
		return nullptr;
	}
	UFunction* Found = Owner->GetSuperClass() ? Owner->GetSuperClass()->FindFunctionByName(GetFName()) : nullptr;
	for (int32 Index = 0; !Found && Index < Owner->Interfaces.Num(); ++Index)
	{
		Found = Owner->Interfaces[Index].Class->FindFunctionByName(GetFName());
	}
	return Found;
}

void UFunction::Invoke(UObject* Object, FFrame& Stack, void* Result)
{
	NativeFunc(Object, Stack, Result);
}

bool UFunction::IsSignatureCompatibleWith(const UFunction* Other) const
{
	// A const reference is flagged as an out parameter, but nothing comes out of it.
	const auto DirectionOf = [](const FProperty* Parameter)
	{
		return Parameter->HasAnyPropertyFlags(CPF_ConstParm)
			? CPF_None
			: Parameter->PropertyFlags & (CPF_OutParm | CPF_ReturnParm);
	};

	const FProperty* Mine = PropertyLink;
	const FProperty* Theirs = Other->PropertyLink;
	while (Mine && Theirs && Mine->SameType(Theirs) && DirectionOf(Mine) == DirectionOf(Theirs))
	{
		Mine = Mine->PropertyLinkNext;
		Theirs = Theirs->PropertyLinkNext;
	}
	return !Mine && !Theirs;
}

void UFunction::ApplyDefaultArguments(void* Frame) const
{
	if (Table && Table->SetDefaults)
	{
		Table->SetDefaults(Frame);
	}
}

bool UFunction::Validate(UObject* Object, void* Frame) const
{
	return !Table || !Table->Validate || Table->Validate(Object, Frame);
}

void UFunction::Link()
{
	Super::Link();
	NumParms = ParmsSize = 0;
	for (FProperty* Parameter = PropertyLink; Parameter; Parameter = Parameter->PropertyLinkNext)
	{
		++NumParms;
		ParmsSize = Parameter->GetOffset_ForInternal() + Parameter->GetSize();
		MinAlignment = FMath::Max(MinAlignment, Parameter->GetMinAlignment());
		if (Parameter->HasAnyPropertyFlags(CPF_ReturnParm))
		{
			ReturnProperty = Parameter;
			ReturnValueOffset = Parameter->GetOffset_ForInternal();
		}
	}
	PropertiesSize = ParmsSize;
}
