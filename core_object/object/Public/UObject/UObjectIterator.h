#pragma once

#include "UObject/UObjectHash.h"

/** Visits the instances of a class that existed when it was made. One that dies meanwhile is skipped. */
class COREUOBJECT_API FThreadSafeObjectIterator
{
public:
	explicit FThreadSafeObjectIterator(const UClass* InClass = UObject::StaticClass(),
		EObjectFlags ExcludedFlags = RF_NoFlags, bool bIncludeDerived = true);

	explicit operator bool() const { return Index < Objects.Num(); }
	UObject* operator*() const { return Objects[Index]; }
	UObject* operator->() const { return Objects[Index]; }
	void operator++();

private:
	TArray<UObject*> Objects;
	const UClass* Class;
	int32 Index = 0;
};

using FObjectIterator = FThreadSafeObjectIterator;

/** for (TObjectIterator<UItem> It; It; ++It) visits every UItem but the class default objects. */
template <class T>
class TObjectIterator : public FThreadSafeObjectIterator
{
public:
	explicit TObjectIterator(EObjectFlags ExcludedFlags = RF_ClassDefaultObject, bool bIncludeDerived = true)
		: FThreadSafeObjectIterator(T::StaticClass(), ExcludedFlags, bIncludeDerived)
	{
	}

	T* operator*() const { return static_cast<T*>(FThreadSafeObjectIterator::operator*()); }
	T* operator->() const { return **this; }
	bool operator==(std::nullptr_t) const { return !static_cast<bool>(*this); }
};

/** TObjectIterator for a range-based loop: for (UItem* Item : TObjectRange<UItem>()). */
template <class T>
struct TObjectRange
{
	explicit TObjectRange(EObjectFlags InExcludedFlags = RF_ClassDefaultObject, bool bInIncludeDerived = true)
		: ExcludedFlags(InExcludedFlags)
		, bIncludeDerived(bInIncludeDerived)
	{
	}

	TObjectIterator<T> begin() const { return TObjectIterator<T>(ExcludedFlags, bIncludeDerived); }
	std::nullptr_t end() const { return nullptr; }

private:
	EObjectFlags ExcludedFlags;
	bool bIncludeDerived;
};
