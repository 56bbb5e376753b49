#include "UObject/ArrayProperty.h"

using ZConstruct::Detail::CheckRange;

void FArrayProperty::DescribeOwn(FValueTraits& Traits) const
{
	Traits.Size = sizeof(FScriptArray);
	Traits.Alignment = alignof(FScriptArray);
	Traits.ComputedFlags |= Inner->PropertyFlags & CPF_HasGetValueTypeHash;
}

void FArrayProperty::DestroyOwn(void* Value) const
{
	auto* Array = static_cast<FScriptArray*>(Value);
	Inner->DestroyValues(Array->GetData(), Array->Num());
	Array->~FScriptArray();
}

void FArrayProperty::CopyElements(void* Dest, const void* Source) const
{
	const FScriptArrayHelper From(this, Source);
	FScriptArrayHelper To(this, Dest);
	To.EmptyAndAddValues(From.Num());
	Inner->CopyValues(To.GetRawPtr(), From.GetRawPtr(), From.Num());
}

bool FArrayProperty::IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const
{
	const FScriptArrayHelper First(this, A);
	const FScriptArrayHelper Second(this, B);
	return First.Num() == Second.Num()
		&& Inner->IdenticalValues(First.GetRawPtr(), Second.GetRawPtr(), First.Num(), PortFlags);
}

// The same steps as GetArrayHash, which needs the C++ type.
uint32 FArrayProperty::HashInternal(const void* Value) const
{
	const FScriptArrayHelper Array(this, Value);
	uint32 Hash = 0;
	for (int32 Index = 0; Index < Array.Num(); ++Index)
	{
		const uint32 ElementHash = Inner->GetValueTypeHash(Array.GetElementPtr(Index));
		Hash = GetArrayHash(&ElementHash, 1, Hash);
	}
	return Hash;
}

void FScriptArrayHelper::ResizeStandard(int64 Count)
{
	if (Count == Num())
	{
		return;
	}
	checkf(!IsFixedSize(), TEXT("Cannot give %s %lld elements: it is a std::array of %d"), *Property->GetPathName(),
		Count, Num());
	checkf(Count >= 0 && Count <= INT32_MAX, TEXT("Cannot give %s %lld elements"), *Property->GetPathName(), Count);
	Ops->Resize(Array, static_cast<int32>(Count));
}

int32 FScriptArrayHelper::AddValues(int32 Count)
{
	const int32 First = Num();
	InsertValues(First, Count);
	return First;
}

int32 FScriptArrayHelper::AddUninitializedValues(int32 Count)
{
	if (!Ops)
	{
		return Own().AddUninitialized(Count, Property->GetElementLayout());
	}
	const int32 First = AddValues(Count);
	Property->Inner->DestroyValues(At(First), Count);
	return First;
}

void FScriptArrayHelper::InsertValues(int32 Index, int32 Count)
{
	const int32 OldNum = Num();
	CheckRange(Index, 0, OldNum);
	checkf(Count >= 0, TEXT("Cannot add %d elements to %s"), Count, *Property->GetPathName());
	if (Count == 0)
	{
		return;
	}
	if (Ops)
	{
		ResizeStandard(int64(OldNum) + Count);
		if (Index == OldNum)
		{
			return;
		}
		Property->Inner->DestroyValues(At(OldNum), Count);
		Property->GetElementLayout().RelocateRange(At(Index + Count), At(Index), OldNum - Index);
	}
	else
	{
		Own().InsertUninitialized(Index, Count, Property->GetElementLayout());
	}
	Property->Inner->InitializeValues(At(Index), Count);
}

void FScriptArrayHelper::RemoveValues(int32 Index, int32 Count)
{
	CheckRange(Index, Count, Num());
	const int32 NewNum = Num() - Count;
	if (!Ops)
	{
		Property->Inner->DestroyValues(At(Index), Count);
		Own().RemoveAt(Index, Count, Property->GetElementLayout());
		return;
	}
	if (Index < NewNum)
	{
		// The vector destroys its last elements itself, so it needs some there.
		Property->Inner->DestroyValues(At(Index), Count);
		Property->GetElementLayout().RelocateRange(At(Index), At(Index + Count), NewNum - Index);
		Property->Inner->InitializeValues(At(NewNum), Count);
	}
	ResizeStandard(NewNum);
}

void FScriptArrayHelper::SwapValues(int32 IndexA, int32 IndexB)
{
	const FProperty* Inner = Property->Inner;
	const FScopedPropertyValue Held(Inner);
	Inner->MoveSingleValue(Held.Get(), GetElementPtr(IndexA));
	Inner->MoveSingleValue(GetElementPtr(IndexA), GetElementPtr(IndexB));
	Inner->MoveSingleValue(GetElementPtr(IndexB), Held.Get());
}

void FScriptArrayHelper::Resize(int32 Count)
{
	Count < Num() ? RemoveValues(Count, Num() - Count) : InsertValues(Num(), Count - Num());
}

bool FScriptArrayHelper::ExpandForIndex(int32 Index)
{
	ZConstruct::Detail::CheckIndex(Index, INT32_MAX);
	const bool bTooShort = Index >= Num();
	if (bTooShort)
	{
		Resize(Index + 1);
	}
	return bTooShort;
}

void FScriptArrayHelper::ClearValues(int32 Index, int32 Count)
{
	CheckRange(Index, Count, Num());
	Property->Inner->DestroyValues(At(Index), Count);
	Property->Inner->InitializeValues(At(Index), Count);
}

void FScriptArrayHelper::EmptyValues(int32 Slack)
{
	if (Ops)
	{
		IsFixedSize() ? ClearValues(0, Num()) : ResizeStandard(0);
		return;
	}
	Property->Inner->DestroyValues(At(0), Num());
	Own().Empty(Slack, Property->GetElementLayout());
}

void FScriptArrayHelper::EmptyAndAddValues(int32 Count)
{
	EmptyValues(Count);
	Resize(Count);
}
