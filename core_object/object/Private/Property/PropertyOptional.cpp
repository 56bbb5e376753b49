#include "UObject/PropertyOptional.h"

// A TOptional is its value followed by a bool. A std::optional is reached as a sequence of at most one element.

bool& FOptionalProperty::OwnFlag(const void* Optional) const
{
	return static_cast<bool*>(const_cast<void*>(Optional))[ValueProperty->ElementSize];
}

bool FOptionalProperty::IsSet(const void* Optional) const
{
	return IsStandardContainer() ? GetContainerOps()->Num(Optional) != 0 : OwnFlag(Optional);
}

void FOptionalProperty::MarkUnset(void* Optional) const
{
	if (IsStandardContainer())
	{
		GetContainerOps()->Resize(Optional, 0);
	}
	else if (OwnFlag(Optional))
	{
		OwnFlag(Optional) = false;
		ValueProperty->DestroyValue(Optional);
	}
}

void* FOptionalProperty::MarkSetAndGetInitializedValuePointerToReplace(void* Optional) const
{
	if (IsStandardContainer())
	{
		GetContainerOps()->Resize(Optional, 1);
	}
	else if (!OwnFlag(Optional))
	{
		ValueProperty->InitializeValue(Optional);
		OwnFlag(Optional) = true;
	}
	return GetValuePointerForReplaceIfSet(Optional);
}

void* FOptionalProperty::GetValuePointerForReplaceIfSet(void* Optional) const
{
	if (!IsSet(Optional))
	{
		return nullptr;
	}
	return IsStandardContainer() ? GetContainerOps()->GetData(Optional) : Optional;
}

void* FOptionalProperty::GetValuePointerForReplace(void* Optional) const
{
	checkf(IsSet(Optional), TEXT("%s is not set"), *GetPathName());
	return GetValuePointerForReplaceIfSet(Optional);
}

void FOptionalProperty::DescribeOwn(FValueTraits& Traits) const
{
	Traits.Alignment = ValueProperty->GetMinAlignment();
	Traits.Size = ValueProperty->ElementSize + Traits.Alignment;
	Traits.ComputedFlags |= ValueProperty->PropertyFlags & CPF_HasGetValueTypeHash;
	Traits.bTriviallyRelocatable = ValueProperty->IsTriviallyRelocatable();
}

void FOptionalProperty::DestroyOwn(void* Value) const
{
	MarkUnset(Value);
}

void FOptionalProperty::CopyElements(void* Dest, const void* Source) const
{
	if (const void* Value = GetValuePointerForReadIfSet(Source))
	{
		ValueProperty->CopySingleValue(MarkSetAndGetInitializedValuePointerToReplace(Dest), Value);
	}
}

void FOptionalProperty::RelocateInternal(void* Dest, void* Source) const
{
	if (IsStandardContainer())
	{
		Super::RelocateInternal(Dest, Source);
		return;
	}
	OwnFlag(Dest) = OwnFlag(Source);
	if (OwnFlag(Source))
	{
		ValueProperty->RelocateSingleValue(Dest, Source);
	}
}

bool FOptionalProperty::IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const
{
	const void* First = GetValuePointerForReadIfSet(A);
	const void* Second = GetValuePointerForReadIfSet(B);
	return First && Second ? ValueProperty->Identical(First, Second, PortFlags) : First == Second;
}

uint32 FOptionalProperty::HashInternal(const void* Value) const
{
	return IsSet(Value) ? ValueProperty->GetValueTypeHash(GetValuePointerForRead(Value)) : 0;
}
