#pragma once

#include "UObject/FieldIterator.h"

/** Whether a TPropertyValueIterator goes into structs and containers. */
enum class EPropertyValueIteratorFlags : uint8
{
	NoRecursion,
	FullRecursion,
};

/** The part of TPropertyValueIterator that does not depend on the class of property. */
class COREUOBJECT_API FPropertyValueIterator
{
public:
	using BasePairType = TPair<const FProperty*, const void*>;

	FPropertyValueIterator(const FFieldClass* InClass, const UStruct* Struct, const void* Container,
		EPropertyValueIteratorFlags InFlags = EPropertyValueIteratorFlags::FullRecursion,
		EFieldIteratorFlags::DeprecatedPropertyFlags InDeprecated = EFieldIteratorFlags::IncludeDeprecated);

	explicit operator bool() const { return !Levels.IsEmpty(); }
	bool operator==(std::nullptr_t) const { return Levels.IsEmpty(); }
	void operator++();

	const BasePairType& operator*() const { return Levels.Last().Last(); }
	const FProperty* Key() const { return (**this).Key; }
	const void* Value() const { return (**this).Value; }

	/** Leaves out what the current value holds. */
	void SkipRecursiveProperty() { bSkip = true; }

	/** The current property, and then those that hold it. */
	void GetPropertyChain(TArray<const FProperty*>& OutChain) const;

private:
	void Step();

	// The values still to visit at each depth, last first. The last of each level holds the next level.
	TArray<TArray<BasePairType>> Levels;
	const FFieldClass* Class;
	EPropertyValueIteratorFlags Flags;
	EFieldIteratorFlags::DeprecatedPropertyFlags Deprecated;
	bool bSkip = false;
};

/**
 * Visits each value whose property is a T in an object or struct, a holder before what it holds. It follows no pointer.
 */
template <class T>
class TPropertyValueIterator : public FPropertyValueIterator
{
public:
	template <class... TFlags>
	TPropertyValueIterator(const UStruct* Struct, const void* Container, TFlags... InFlags)
		: FPropertyValueIterator(T::StaticClass(), Struct, Container, InFlags...)
	{
	}

	T* Key() const { return static_cast<T*>(const_cast<FProperty*>(FPropertyValueIterator::Key())); }
	TPair<T*, const void*> operator*() const { return {Key(), Value()}; }
};

/** TPropertyValueIterator for a range-based loop, with the same arguments. */
template <class T>
class TPropertyValueRange
{
public:
	template <class... TFlags>
	TPropertyValueRange(const UStruct* Struct, const void* Container, TFlags... Flags)
		: First(Struct, Container, Flags...)
	{
	}

	TPropertyValueIterator<T> begin() const { return First; }
	std::nullptr_t end() const { return nullptr; }

private:
	TPropertyValueIterator<T> First;
};
