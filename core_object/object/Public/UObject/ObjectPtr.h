#pragma once

#include "Containers/Array.h"
#include "Templates/TypeHash.h"

#include <type_traits>

/** A pointer to an object, for a UPROPERTY. It converts to and from T*, and starts null. */
template <class T>
struct TObjectPtr
{
	using ElementType = T;

	constexpr TObjectPtr() = default;
	constexpr TObjectPtr(std::nullptr_t) {}
	TObjectPtr(T* Object)
		: Pointer(Object)
	{
	}

	template <class U>
		requires(!std::is_same_v<T, U> && std::is_convertible_v<U*, T*>)
	TObjectPtr(const TObjectPtr<U>& Other)
		: Pointer(Other.Get())
	{
	}

	T* Get() const { return Pointer; }
	operator T*() const { return Pointer; }
	T* operator->() const { return Pointer; }
	T& operator*() const { return *Pointer; }

	template <class U>
	explicit operator U*() const
	{
		return static_cast<U*>(Pointer);
	}

	bool IsNull() const { return !Pointer; }

	template <class U>
	bool IsA() const
	{
		return Pointer && Pointer->template IsA<U>();
	}

private:
	T* Pointer = nullptr;
};

template <class T>
inline constexpr bool ZConstruct::Detail::bSortsByPointee<TObjectPtr<T>> = true;

template <class T>
uint32 GetTypeHash(const TObjectPtr<T>& Object)
{
	return PointerHash(Object.Get());
}

template <class T>
T* ToRawPtr(const TObjectPtr<T>& Object)
{
	return Object.Get();
}

template <class T>
T* ToRawPtr(T* Object)
{
	return Object;
}

template <class T>
TObjectPtr<T> ToObjectPtr(T* Object)
{
	return Object;
}

/** The same array, read as raw pointers. */
template <class T>
const TArray<T*>& ObjectPtrDecay(const TArray<TObjectPtr<T>>& Objects)
{
	return reinterpret_cast<const TArray<T*>&>(Objects);
}
