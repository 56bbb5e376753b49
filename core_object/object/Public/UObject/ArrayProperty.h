#pragma once

#include "UObject/ContainerProperty.h"

/** A TArray, std::vector or std::array. Reach its elements with FScriptArrayHelper. */
class COREUOBJECT_API FArrayProperty : public FContainerProperty
{
	ZC_PROPERTY_BODY(FArrayProperty, FContainerProperty)

public:
	~FArrayProperty() override { delete Inner; }
	void AddCppProperty(FProperty* Element) override { Adopt(Inner, Element); }

	/** True for a std::array. */
	bool IsFixedSize() const { return IsStandardContainer() && !GetContainerOps()->Resize; }

	FProperty* Inner = nullptr;

protected:
	void DescribeOwn(FValueTraits& Traits) const override;
	void DestroyOwn(void* Value) const override;
	void CopyElements(void* Dest, const void* Source) const override;
	bool IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const override;
	uint32 HashInternal(const void* Value) const override;
};

/**
 * Works on one array without its C++ type. Pass the addresses of its elements to the property's Inner.
 * Changing the length of a std::array ends the program, naming the property: ask IsFixedSize first.
 */
class COREUOBJECT_API FScriptArrayHelper
{
public:
	FScriptArrayHelper(const FArrayProperty* InProperty, const void* InArray)
		: Property(InProperty)
		, Ops(InProperty->GetContainerOps())
		, Array(const_cast<void*>(InArray))
	{
	}

	int32 Num() const { return Ops ? Ops->Num(Array) : Own().Num(); }
	bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < Num(); }
	bool IsFixedSize() const { return Property->IsFixedSize(); }

	/** The elements are adjacent. GetRawPtr(0) is null for an empty array. */
	uint8* GetRawPtr(int32 Index = 0) const { return Index == 0 && Num() == 0 ? nullptr : GetElementPtr(Index); }
	uint8* GetElementPtr(int32 Index = 0) const
	{
		ZConstruct::Detail::CheckIndex(Index, Num());
		return At(Index);
	}

	/** These return the index of the first new element. The caller must construct uninitialized ones. */
	int32 AddValue() { return AddValues(1); }
	int32 AddValues(int32 Count);
	int32 AddUninitializedValue() { return AddUninitializedValues(1); }
	int32 AddUninitializedValues(int32 Count);

	void InsertValues(int32 Index, int32 Count = 1);
	void RemoveValues(int32 Index, int32 Count = 1);
	void SwapValues(int32 IndexA, int32 IndexB);
	void Resize(int32 Count);

	/** Grows the array until Index is valid, and says whether it had to. */
	bool ExpandForIndex(int32 Index);

	/** Returns elements to their initial value. */
	void ClearValues(int32 Index, int32 Count = 1);

	/** Removes every element. Those of a std::array return to their initial value. */
	void EmptyValues(int32 Slack = 0);

	/** Leaves exactly Count initial values. */
	void EmptyAndAddValues(int32 Count);

private:
	FScriptArray& Own() const { return *static_cast<FScriptArray*>(Array); }
	uint8* At(int32 Index) const
	{
		return static_cast<uint8*>(Ops ? Ops->GetData(Array) : Own().GetData())
			+ SIZE_T(Index) * Property->Inner->ElementSize;
	}
	void ResizeStandard(int64 Count);

	const FArrayProperty* Property;
	const ZConstruct::Detail::FContainerOps* Ops;
	void* Array;
};

/** An FScriptArrayHelper for the array in an object or struct. */
class FScriptArrayHelper_InContainer : public FScriptArrayHelper
{
public:
	FScriptArrayHelper_InContainer(const FArrayProperty* InProperty, const void* Container, int32 ArrayIndex = 0)
		: FScriptArrayHelper(InProperty, InProperty->ContainerPtrToValuePtr<void>(Container, ArrayIndex))
	{
	}
};
