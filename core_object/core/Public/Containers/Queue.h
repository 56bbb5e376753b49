#pragma once

#include "Misc/Optional.h"

/** Who may use a TQueue at once. Every mode is built to be safe for many producers and one consumer. */
enum class EQueueMode : uint8
{
	Mpsc,
	Spsc,
	SingleThreaded
};

/** First in, first out, without locks. Any thread may call Enqueue. Only one at a time may call the other members. */
template <class T, EQueueMode Mode = EQueueMode::Spsc>
class TQueue
{
public:
	using FElementType = T;

	TQueue()
		: Oldest(new FNode)
		, Newest(Oldest)
	{
	}

	~TQueue()
	{
		Empty();
		delete Oldest;
	}
	UE_NONCOPYABLE(TQueue)

	/** Always succeeds. */
	bool Enqueue(T Item)
	{
		auto* Node = new FNode{nullptr, MoveTemp(Item)};
		FNode* Previous = __atomic_exchange_n(&Newest, Node, __ATOMIC_ACQ_REL);
		__atomic_store_n(&Previous->Next, Node, __ATOMIC_RELEASE);
		return true;
	}

	// Each of these gives false or null if the queue is empty.
	bool Dequeue(T& OutItem)
	{
		T* Item = Peek();
		if (Item)
		{
			OutItem = MoveTemp(*Item);
		}
		return Item && Pop();
	}

	bool Pop()
	{
		FNode* First = GetFirst();
		if (First)
		{
			delete Oldest;
			Oldest = First;
			First->Item.Reset();
		}
		return First != nullptr;
	}

	T* Peek() { return IsEmpty() ? nullptr : GetFirst()->Item.GetPtrOrNull(); }
	const T* Peek() const { return const_cast<TQueue*>(this)->Peek(); }

	bool Peek(T& OutItem) const
	{
		const T* Item = Peek();
		if (Item)
		{
			OutItem = *Item;
		}
		return Item != nullptr;
	}

	[[nodiscard]] bool IsEmpty() const { return GetFirst() == nullptr; }

	void Empty()
	{
		while (Pop())
		{
		}
	}

private:
	struct FNode
	{
		FNode* Next = nullptr;
		TOptional<T> Item;
	};

	FNode* GetFirst() const { return __atomic_load_n(&Oldest->Next, __ATOMIC_ACQUIRE); }

	FNode* Oldest; // Holds no item, so that producers always have a node to link to.
	FNode* Newest;
};
