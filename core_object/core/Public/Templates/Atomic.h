#pragma once

#include "CoreTypes.h"

#include <atomic>

/** For TAtomic's Load and Store. Relaxed makes no promise about the order of other reads and writes. */
enum class EMemoryOrder
{
	Relaxed,
	SequentiallyConsistent
};

/** std::atomic with Unreal's names. Each Exchange returns the old value. */
template <class T>
class TAtomic : public std::atomic<T>
{
public:
	using std::atomic<T>::atomic;
	using std::atomic<T>::operator=;

	T Load(EMemoryOrder Order = EMemoryOrder::SequentiallyConsistent) const { return this->load(ToStandard(Order)); }
	void Store(T Value, EMemoryOrder Order = EMemoryOrder::SequentiallyConsistent)
	{
		this->store(Value, ToStandard(Order));
	}
	T Exchange(T Value) { return this->exchange(Value); }
	bool CompareExchange(T& Expected, T Value) { return this->compare_exchange_strong(Expected, Value); }
	T IncrementExchange() { return this->fetch_add(1); }
	T DecrementExchange() { return this->fetch_sub(1); }
	T AddExchange(auto Amount) { return this->fetch_add(Amount); }
	T SubExchange(auto Amount) { return this->fetch_sub(Amount); }
	T AndExchange(T Bits) { return this->fetch_and(Bits); }
	T OrExchange(T Bits) { return this->fetch_or(Bits); }
	T XorExchange(T Bits) { return this->fetch_xor(Bits); }

private:
	static constexpr std::memory_order ToStandard(EMemoryOrder Order)
	{
		return Order == EMemoryOrder::Relaxed ? std::memory_order_relaxed : std::memory_order_seq_cst;
	}
};
