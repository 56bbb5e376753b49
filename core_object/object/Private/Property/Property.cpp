#include "Property/PropertyAccess.h"
#include "WriteBarrier.h"

using ZConstruct::Detail::AsBitField;
using ZConstruct::Detail::SingleValueAt;

FString FProperty::GetNameCPP() const
{
	const FString Name = GetName();
	const TCHAR* Suffix = TEXT("_DEPRECATED");
	return HasAnyPropertyFlags(CPF_Deprecated) && !Name.EndsWith(Suffix) ? Name + Suffix : Name;
}

FProperty* FProperty::GetOwnerProperty() const
{
	const FProperty* Container = GetOwner<FProperty>();
	return Container ? Container->GetOwnerProperty() : const_cast<FProperty*>(this);
}

void FProperty::InitializeValues(void* Dest, int32 Count) const
{
	if (HasAnyPropertyFlags(CPF_ZeroConstructor))
	{
		FMemory::Memzero(Dest, SIZE_T(Count) * ElementSize);
		return;
	}
	checkf(bLinked, TEXT("Call Link on %s before using it"), *GetPathName());
	for (int32 Index = 0; Index < Count; ++Index)
	{
		InitializeInternal(SingleValueAt(*this, Dest, Index));
	}
}

void FProperty::DestroyValues(void* Dest, int32 Count) const
{
	if (HasAnyPropertyFlags(CPF_NoDestructor))
	{
		return;
	}
	for (int32 Index = 0; Index < Count; ++Index)
	{
		DestroyInternal(SingleValueAt(*this, Dest, Index));
	}
}

void* FProperty::AllocateAndInitializeValue() const
{
	void* Value = FMemory::MallocZeroed(GetSize(), GetMinAlignment());
	InitializeValue(Value);
	return Value;
}

void FProperty::DestroyAndFreeValue(void* Value) const
{
	DestroyValue(Value);
	FMemory::Free(Value);
}

void FProperty::ClearValue(void* Value) const
{
	DestroyValues(Value, 1);
	InitializeValues(Value, 1);
}

void FProperty::CopyValues(void* Dest, const void* Source, int32 Count) const
{
	if (Dest == Source)
	{
		return;
	}
	if (HasAnyPropertyFlags(CPF_IsPlainOldData))
	{
		FMemory::Memcpy(Dest, Source, SIZE_T(Count) * ElementSize);
		return;
	}
	if (!bCopyable)
	{
		ZConstruct::Detail::FatalError(
			TEXT("Cannot copy %s: its type, %s, can only be moved"), *GetPathName(), *GetCPPType());
	}
	for (int32 Index = 0; Index < Count; ++Index)
	{
		CopyInternal(SingleValueAt(*this, Dest, Index), SingleValueAt(*this, Source, Index));
	}
}

void FProperty::RelocateSingleValue(void* Dest, void* Source) const
{
	if (bTriviallyRelocatable)
	{
		FMemory::Memcpy(Dest, Source, ElementSize);
		if (ZConstruct::Detail::IsWriteBarrierOn() && ContainsObjectReference())
		{
			ZConstruct::Detail::ShadeReferences(*this, Dest);
		}
		return;
	}
	RelocateInternal(Dest, Source);
}

void FProperty::RelocateInternal(void* Dest, void* Source) const
{
	InitializeValues(Dest, 1);
	CopySingleValue(Dest, Source);
	DestroyValues(Source, 1);
}

void FProperty::MoveSingleValue(void* Dest, void* Source) const
{
	if (Dest == Source)
	{
		return;
	}
	if (HasAnyPropertyFlags(CPF_NoDestructor) && bCopyable)
	{
		CopySingleValue(Dest, Source);
	}
	else
	{
		DestroyValues(Dest, 1);
		RelocateSingleValue(Dest, Source);
	}
	InitializeValues(Source, 1);
}

bool FProperty::Identical(const void* A, const void* B, uint32 PortFlags) const
{
	return IdenticalInternal(A, B ? B : FScopedPropertyValue(this, 1).Get(), PortFlags);
}

bool FProperty::IdenticalValues(const void* A, const void* B, int32 Count, uint32 PortFlags) const
{
	for (int32 Index = 0; Index < Count; ++Index)
	{
		if (!Identical(SingleValueAt(*this, A, Index), B ? SingleValueAt(*this, B, Index) : nullptr, PortFlags))
		{
			return false;
		}
	}
	return true;
}

uint32 FProperty::GetValueTypeHash(const void* Value) const
{
	return HasAnyPropertyFlags(CPF_HasGetValueTypeHash) ? HashInternal(Value) : FProperty::HashInternal(Value);
}

uint32 FProperty::HashInternal(const void*) const
{
	ZConstruct::Detail::FatalError(TEXT("Cannot hash %s: %s has no GetTypeHash"), *GetPathName(), *GetCPPType());
}

void FProperty::GetValue_InContainer(const void* Container, void* OutValue) const
{
	if (HasGetter())
	{
		Extras->Getter(Container, OutValue);
	}
	else if (const FBoolProperty* BitField = AsBitField(*this))
	{
		*static_cast<bool*>(OutValue) = BitField->GetPropertyValue_InContainer(Container);
	}
	else
	{
		CopyCompleteValue(OutValue, ValueIn(Container));
	}
}

void FProperty::SetValue_InContainer(void* Container, const void* Value) const
{
	if (HasSetter())
	{
		Extras->Setter(Container, Value);
	}
	else if (const FBoolProperty* BitField = AsBitField(*this))
	{
		BitField->SetPropertyValue_InContainer(Container, *static_cast<const bool*>(Value));
	}
	else
	{
		CopyCompleteValue(ValueIn(Container), Value);
	}
}

FScopedPropertyValue::FScopedPropertyValue(const FProperty* InProperty, int32 InCount)
	: Property(InProperty)
	, Count(InCount)
{
	const SIZE_T Size = SIZE_T(Count) * Property->ElementSize;
	const bool bFitsInline =
		Size <= sizeof(Inline) && Property->GetMinAlignment() <= int32(alignof(FScopedPropertyValue));
	Value = bFitsInline ? Inline : FMemory::Malloc(Size, Property->GetMinAlignment());
	Inline[0] = 0; // A one-bit field reads the rest of its byte.
	Property->InitializeValues(Value, Count);
}

FScopedPropertyValue::~FScopedPropertyValue()
{
	Property->DestroyValues(Value, Count);
	if (Value != Inline)
	{
		FMemory::Free(Value);
	}
}

void FProperty::GetSingleValue_InContainer(const void* Container, void* OutValue, int32 ArrayIndex) const
{
	ZConstruct::Detail::CheckIndex(ArrayIndex, ArrayDim);
	if (ArrayDim == 1)
	{
		GetValue_InContainer(Container, OutValue);
		return;
	}
	const FScopedPropertyValue Whole(this);
	GetValue_InContainer(Container, Whole.Get());
	CopySingleValue(OutValue, static_cast<uint8*>(Whole.Get()) + ArrayIndex * ElementSize);
}

void FProperty::SetSingleValue_InContainer(void* Container, const void* Value, int32 ArrayIndex) const
{
	ZConstruct::Detail::CheckIndex(ArrayIndex, ArrayDim);
	if (ArrayDim == 1)
	{
		SetValue_InContainer(Container, Value);
		return;
	}
	const FScopedPropertyValue Whole(this);
	GetValue_InContainer(Container, Whole.Get());
	CopySingleValue(static_cast<uint8*>(Whole.Get()) + ArrayIndex * ElementSize, Value);
	SetValue_InContainer(Container, Whole.Get());
}
