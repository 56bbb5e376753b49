#pragma once

#include "UObject/StrongObjectPtrTemplates.h"

/** Observes an object without keeping it alive: Get() is null once the object is garbage or collected. */
template <class T = UObject>
struct TWeakObjectPtr
{
	using ElementType = T;

	constexpr TWeakObjectPtr() = default;

	template <class TNull>
		requires std::is_null_pointer_v<TNull>
	constexpr TWeakObjectPtr(TNull)
	{
	}
	TWeakObjectPtr(const T* Object)
		: Weak(ZConstruct::Detail::AsObject(Object))
	{
	}

	template <class U>
		requires std::is_convertible_v<U*, T*>
	TWeakObjectPtr(const TObjectPtr<U>& Object)
		: TWeakObjectPtr(Object.Get())
	{
	}

	template <class U>
		requires(!std::is_same_v<T, U> && std::is_convertible_v<U*, T*>)
	TWeakObjectPtr(const TWeakObjectPtr<U>& Other)
		: Weak(Other.Weak)
	{
	}

	T* Get(bool bEvenIfGarbage = false) const { return ZConstruct::Detail::FromObject<T>(Weak.Get(bEvenIfGarbage)); }
	T* GetEvenIfUnreachable() const { return ZConstruct::Detail::FromObject<T>(Weak.GetEvenIfUnreachable()); }

	/** A strong pointer to the object, or a null one. Unlike Get, it is safe on any thread. */
	TStrongObjectPtr<T> Pin(bool bEvenIfGarbage = false) const
	{
		return TStrongObjectPtr<T>(ZConstruct::Detail::FRootReference(Weak, bEvenIfGarbage));
	}

	T* operator->() const { return Get(); }
	T& operator*() const { return *Get(); }

	bool IsValid(bool bEvenIfGarbage = false) const { return Weak.IsValid(bEvenIfGarbage); }
	bool IsStale(bool bIncludingGarbage = true) const { return Weak.IsStale(bIncludingGarbage); }
	bool IsExplicitlyNull() const { return Weak.IsExplicitlyNull(); }
	void Reset() { Weak.Reset(); }

	explicit operator const FWeakObjectPtr&() const { return Weak; }

	template <class U>
	bool HasSameIndexAndSerialNumber(const TWeakObjectPtr<U>& Other) const
	{
		return Weak.HasSameIndexAndSerialNumber(Other.Weak);
	}

	template <class U>
	bool operator==(const TWeakObjectPtr<U>& Other) const
	{
		return Weak == Other.Weak;
	}
	bool operator==(const UObject* Object) const
	{
		return Weak.Get() == Object || (Object && Weak.Get(true) == Object);
	}

	friend uint32 GetTypeHash(const TWeakObjectPtr& Object) { return GetTypeHash(Object.Weak); }

private:
	template <class U>
	friend struct TWeakObjectPtr;

	FWeakObjectPtr Weak;
};

template <class T>
TWeakObjectPtr(T*) -> TWeakObjectPtr<T>;
template <class T>
TWeakObjectPtr(const TObjectPtr<T>&) -> TWeakObjectPtr<T>;

template <class T>
TWeakObjectPtr<T> MakeWeakObjectPtr(T* Object)
{
	return Object;
}
