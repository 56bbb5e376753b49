#pragma once

#include "Containers/Queue.h"

/** A TQueue that builds its elements in place, and hands them out as optionals. */
template <class T>
class TMpscQueue : public TQueue<T, EQueueMode::Mpsc>
{
	using FBase = TQueue<T, EQueueMode::Mpsc>;

public:
	template <class... ArgTypes>
	void Enqueue(ArgTypes&&... Args)
	{
		FBase::Enqueue(T(Forward<ArgTypes>(Args)...));
	}

	using FBase::Dequeue;
	TOptional<T> Dequeue()
	{
		TOptional<T> Taken;
		if (T* Item = this->Peek())
		{
			Taken.Emplace(MoveTemp(*Item));
			this->Pop();
		}
		return Taken;
	}
};

template <class T>
using TSpscQueue = TMpscQueue<T>;
