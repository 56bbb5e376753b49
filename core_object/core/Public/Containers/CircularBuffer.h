#pragma once

#include "Containers/Array.h"
#include "HAL/ThreadSafeCounter.h"
#include "Math/PlatformMath.h"

/** A fixed array whose indices wrap. Its capacity is rounded up to a power of two. */
template <class T>
class TCircularBuffer
{
public:
	explicit TCircularBuffer(uint32 MinCapacity) { Items.SetNum(RoundUp(MinCapacity)); }
	TCircularBuffer(uint32 MinCapacity, const T& InitialValue) { Items.Init(InitialValue, RoundUp(MinCapacity)); }

	T& operator[](uint32 Index) { return Items[Index & (Capacity() - 1)]; }
	const T& operator[](uint32 Index) const { return Items[Index & (Capacity() - 1)]; }
	[[nodiscard]] uint32 Capacity() const { return Items.Num(); }
	[[nodiscard]] uint32 GetNextIndex(uint32 Index) const { return (Index + 1) & (Capacity() - 1); }
	[[nodiscard]] uint32 GetPreviousIndex(uint32 Index) const { return (Index - 1) & (Capacity() - 1); }

private:
	static int32 RoundUp(uint32 MinCapacity)
	{
		checkf(
			MinCapacity > 0 && MinCapacity <= 1u << 30, TEXT("A circular buffer cannot hold %u elements"), MinCapacity);
		return int32(FPlatformMath::RoundUpToPowerOfTwo(MinCapacity));
	}

	TArray<T> Items;
};

/** A bounded queue without locks, for one producer and one consumer. It holds one element fewer than its buffer. */
template <class T>
class TCircularQueue
{
public:
	using FElementType = T;

	explicit TCircularQueue(uint32 CapacityPlusOne)
		: Buffer(CapacityPlusOne)
	{
	}

	[[nodiscard]] uint32 Count() const { return uint32(Tail.GetValue() - Head.GetValue()) & (Buffer.Capacity() - 1); }
	[[nodiscard]] bool IsEmpty() const { return Count() == 0; }
	[[nodiscard]] bool IsFull() const { return Count() == Buffer.Capacity() - 1; }

	// Each gives false or null if the queue is full, or empty.
	bool Enqueue(T Item)
	{
		if (IsFull())
		{
			return false;
		}
		Buffer[Tail.GetValue()] = MoveTemp(Item);
		Tail.Set(Buffer.GetNextIndex(Tail.GetValue()));
		return true;
	}
	bool Dequeue() { return !IsEmpty() && (Head.Set(Buffer.GetNextIndex(Head.GetValue())), true); }
	bool Dequeue(T& OutItem) { return !IsEmpty() && (OutItem = MoveTemp(Buffer[Head.GetValue()]), Dequeue()); }
	const T* Peek() const { return IsEmpty() ? nullptr : &Buffer[Head.GetValue()]; }
	bool Peek(T& OutItem) const { return !IsEmpty() && (OutItem = *Peek(), true); }
	void Empty() { Head.Set(Tail.GetValue()); }

private:
	TCircularBuffer<T> Buffer;
	FThreadSafeCounter Head;
	FThreadSafeCounter Tail;
};
