#pragma once

#include "CoreTypes.h"

#include <type_traits>

/** Sequentially consistent operations on plain integers and pointers. New code can use std::atomic. */
struct FPlatformAtomics
{
	template <class T>
	using TSame = std::type_identity_t<T>;

	// These two return the new value.
	template <class T>
	static T InterlockedIncrement(volatile T* Value)
	{
		return __atomic_add_fetch(Value, 1, __ATOMIC_SEQ_CST);
	}
	template <class T>
	static T InterlockedDecrement(volatile T* Value)
	{
		return __atomic_sub_fetch(Value, 1, __ATOMIC_SEQ_CST);
	}

	// These return the old one.
	template <class T>
	static T InterlockedAdd(volatile T* Value, TSame<T> Amount)
	{
		return __atomic_fetch_add(Value, Amount, __ATOMIC_SEQ_CST);
	}
	template <class T>
	static T InterlockedAnd(volatile T* Value, TSame<T> Bits)
	{
		return __atomic_fetch_and(Value, Bits, __ATOMIC_SEQ_CST);
	}
	template <class T>
	static T InterlockedOr(volatile T* Value, TSame<T> Bits)
	{
		return __atomic_fetch_or(Value, Bits, __ATOMIC_SEQ_CST);
	}
	template <class T>
	static T InterlockedXor(volatile T* Value, TSame<T> Bits)
	{
		return __atomic_fetch_xor(Value, Bits, __ATOMIC_SEQ_CST);
	}
	template <class T>
	static T InterlockedExchange(volatile T* Value, TSame<T> NewValue)
	{
		return __atomic_exchange_n(Value, NewValue, __ATOMIC_SEQ_CST);
	}
	template <class T>
	static T InterlockedCompareExchange(volatile T* Value, TSame<T> NewValue, TSame<T> Expected)
	{
		__atomic_compare_exchange_n(Value, &Expected, NewValue, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
		return Expected;
	}
	static void* InterlockedExchangePtr(void* volatile* Value, void* NewValue)
	{
		return InterlockedExchange(Value, NewValue);
	}
	static void* InterlockedCompareExchangePointer(void* volatile* Value, void* NewValue, void* Expected)
	{
		return InterlockedCompareExchange(Value, NewValue, Expected);
	}

	template <class T>
	static T AtomicRead(const volatile T* Value)
	{
		return __atomic_load_n(Value, __ATOMIC_SEQ_CST);
	}
	template <class T>
	static T AtomicRead_Relaxed(const volatile T* Value)
	{
		return __atomic_load_n(Value, __ATOMIC_RELAXED);
	}
	template <class T>
	static void AtomicStore(volatile T* Value, TSame<T> NewValue)
	{
		__atomic_store_n(Value, NewValue, __ATOMIC_SEQ_CST);
	}
	template <class T>
	static void AtomicStore_Relaxed(volatile T* Value, TSame<T> NewValue)
	{
		__atomic_store_n(Value, NewValue, __ATOMIC_RELAXED);
	}
};
