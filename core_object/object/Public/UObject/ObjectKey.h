#pragma once

#include "UObject/WeakObjectPtrTemplates.h"

/**
 * Identifies an object in a set or map. Unlike a weak pointer, it stays distinct from all others after the object dies.
 */
struct FObjectKey
{
	FObjectKey() = default;
	FObjectKey(const UObject* Object)
		: Weak(Object)
	{
	}
	template <class T>
	FObjectKey(const TObjectPtr<T>& Object)
		: Weak(ZConstruct::Detail::AsObject(Object.Get()))
	{
	}
	template <class T>
	FObjectKey(const TWeakObjectPtr<T>& Object)
		: Weak(static_cast<const FWeakObjectPtr&>(Object))
	{
	}

	UObject* ResolveObjectPtr() const { return Weak.Get(); }
	UObject* ResolveObjectPtrEvenIfGarbage() const { return Weak.Get(true); }
	UObject* ResolveObjectPtrEvenIfUnreachable() const { return Weak.GetEvenIfUnreachable(); }

	bool operator==(const FObjectKey& Other) const { return Weak.HasSameIndexAndSerialNumber(Other.Weak); }
	bool operator<(const FObjectKey& Other) const
	{
		return __builtin_bit_cast(uint64, Weak) < __builtin_bit_cast(uint64, Other.Weak);
	}
	friend uint32 GetTypeHash(const FObjectKey& Key) { return GetTypeHash(Key.Weak); }

private:
	FWeakObjectPtr Weak;
};

/** An FObjectKey for a T. */
template <class T>
struct TObjectKey : FObjectKey
{
	TObjectKey() = default;
	TObjectKey(const T* Object)
		: FObjectKey(ZConstruct::Detail::AsObject(Object))
	{
	}
	template <class U>
		requires std::is_convertible_v<U*, const T*>
	TObjectKey(const TObjectPtr<U>& Object)
		: FObjectKey(Object)
	{
	}

	T* ResolveObjectPtr() const { return ZConstruct::Detail::FromObject<T>(FObjectKey::ResolveObjectPtr()); }
	T* ResolveObjectPtrEvenIfGarbage() const
	{
		return ZConstruct::Detail::FromObject<T>(FObjectKey::ResolveObjectPtrEvenIfGarbage());
	}
};
