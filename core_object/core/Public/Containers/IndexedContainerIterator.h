#pragma once

#include "CoreTypes.h"

/**
 * Walks an array by index, so it survives growth and can remove as it goes:
 * `for (auto It = Array.CreateIterator(); It; ++It) { if (IsDead(*It)) { It.RemoveCurrent(); } }`
 */
template <class ContainerType, class ElementType, class SizeType = int32>
class TIndexedContainerIterator
{
public:
	TIndexedContainerIterator(ContainerType& InContainer, SizeType StartIndex = 0)
		: Container(&InContainer)
		, Index(StartIndex)
	{
	}

	ElementType& operator*() const { return (*Container)[Index]; }
	ElementType* operator->() const { return &**this; }
	explicit operator bool() const { return Container->IsValidIndex(Index); }
	bool operator==(const TIndexedContainerIterator&) const = default;

	TIndexedContainerIterator& operator+=(SizeType Offset)
	{
		Index += Offset;
		return *this;
	}
	TIndexedContainerIterator& operator-=(SizeType Offset) { return *this += -Offset; }
	TIndexedContainerIterator& operator++() { return *this += 1; }
	TIndexedContainerIterator& operator--() { return *this -= 1; }
	TIndexedContainerIterator operator++(int) { return {*Container, Index++}; }
	TIndexedContainerIterator operator--(int) { return {*Container, Index--}; }
	TIndexedContainerIterator operator+(SizeType Offset) const { return {*Container, Index + Offset}; }
	TIndexedContainerIterator operator-(SizeType Offset) const { return {*Container, Index - Offset}; }

	SizeType GetIndex() const { return Index; }
	void Reset() { Index = 0; }
	void SetToEnd() { Index = Container->Num(); }

	/** Removes the element. The next increment reaches the one that followed it. */
	void RemoveCurrent() { Container->RemoveAt(Index--); }
	void RemoveCurrentSwap() { Container->RemoveAtSwap(Index--); }

private:
	ContainerType* Container;
	SizeType Index;
};
