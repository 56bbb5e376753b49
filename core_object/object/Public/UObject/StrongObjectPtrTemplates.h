#pragma once

#include "UObject/ObjectPtr.h"
#include "UObject/WeakObjectPtr.h"

namespace ZConstruct::Detail
{
/** UObject is always the first base, so this holds for a class that is only forward-declared too. */
template <class T>
const UObject* AsObject(const T* Object)
{
	if constexpr (requires { sizeof(T); })
	{
		static_assert(__is_base_of(UObject, T), "an object pointer's type must derive from UObject");
	}
	return static_cast<const UObject*>(static_cast<const void*>(Object));
}

template <class T>
T* FromObject(UObject* Object)
{
	return static_cast<T*>(static_cast<void*>(Object));
}

/** Goes up when the object system stops, which is what nulls the strong pointers that outlive it. */
extern COREUOBJECT_API uint32 GRootReferenceEpoch;

/** One count on an object. The collector, which defines this, takes every counted object as a root. */
class COREUOBJECT_API FRootReference
{
public:
	constexpr FRootReference() = default;
	explicit FRootReference(const UObject* InObject);
	FRootReference(const FWeakObjectPtr& Weak, bool bEvenIfGarbage);
	FRootReference(const FRootReference& Other);
	FRootReference(FRootReference&& Other) noexcept { SwapWith(Other); }
	FRootReference& operator=(FRootReference Other) noexcept
	{
		SwapWith(Other);
		return *this;
	}
	~FRootReference();

	UObject* Get() const { return Epoch == GRootReferenceEpoch ? Object : nullptr; }

private:
	void SwapWith(FRootReference& Other)
	{
		Swap(Object, Other.Object);
		Swap(Epoch, Other.Epoch);
	}

	UObject* Object = nullptr;
	uint32 Epoch = 0;
};
}

template <class T>
struct TWeakObjectPtr;

/**
 * Keeps an object alive from outside any object: in a local, a global or a plain C++ class. It holds garbage too.
 * In an object use a UPROPERTY, since a cycle through one of these is never freed.
 *
 * Any thread may copy, move or destroy one. It reads as null once the object system has stopped.
 */
template <class T>
class TStrongObjectPtr
{
public:
	using ElementType = T;

	constexpr TStrongObjectPtr() = default;
	constexpr TStrongObjectPtr(std::nullptr_t) {}
	explicit TStrongObjectPtr(T* Object)
		: Reference(Object)
	{
	}

	template <class U>
		requires(!std::is_same_v<T, U> && std::is_convertible_v<U*, T*>)
	TStrongObjectPtr(const TStrongObjectPtr<U>& Other)
		: Reference(Other.Get())
	{
	}

	T* Get() const { return ZConstruct::Detail::FromObject<T>(Reference.Get()); }
	T* operator->() const { return Get(); }
	T& operator*() const { return *Get(); }
	bool IsValid() const { return Get() != nullptr; }
	explicit operator bool() const { return IsValid(); }

	void Reset(T* Object = nullptr) { Reference = ZConstruct::Detail::FRootReference(Object); }

	template <class U>
	bool operator==(const TStrongObjectPtr<U>& Other) const
	{
		return Get() == Other.Get();
	}
	bool operator==(const T* Other) const { return Get() == Other; }

	friend uint32 GetTypeHash(const TStrongObjectPtr& Strong) { return PointerHash(Strong.Get()); }

private:
	template <class U>
	friend struct TWeakObjectPtr;

	explicit TStrongObjectPtr(ZConstruct::Detail::FRootReference InReference)
		: Reference(MoveTemp(InReference))
	{
	}

	ZConstruct::Detail::FRootReference Reference;
};

template <class T>
struct TIsTriviallyRelocatable<TStrongObjectPtr<T>>
{
	static constexpr bool Value = true;
};
