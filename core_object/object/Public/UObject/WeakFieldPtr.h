#pragma once

#include "UObject/Field.h"

/** Remembers a property, and gives null once the type that declares it is gone. */
template <class T>
class TWeakFieldPtr
{
public:
	TWeakFieldPtr() = default;
	TWeakFieldPtr(T* InField)
		: Field(InField)
		, Owner(InField ? InField->GetOwnerUObject() : nullptr)
	{
	}

	template <class U>
		requires(!std::is_same_v<T, U> && std::is_convertible_v<U*, T*>)
	TWeakFieldPtr(const TWeakFieldPtr<U>& Other)
		: TWeakFieldPtr(Other.Get())
	{
	}

	T* Get() const { return Owner.IsValid() ? Field : nullptr; }
	T* operator->() const { return Get(); }
	T& operator*() const { return *Get(); }
	bool IsValid() const { return Get() != nullptr; }
	bool IsStale() const { return Owner.IsStale(); }
	void Reset() { *this = TWeakFieldPtr(); }

	bool operator==(const TWeakFieldPtr& Other) const { return Get() == Other.Get(); }
	friend uint32 GetTypeHash(const TWeakFieldPtr& Weak) { return PointerHash(Weak.Field); }

private:
	T* Field = nullptr;
	FWeakObjectPtr Owner;
};
