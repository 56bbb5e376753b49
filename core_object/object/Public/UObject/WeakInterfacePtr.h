#pragma once

#include "UObject/ScriptInterface.h"

/** Observes an object through its interface T without keeping it alive. */
template <class T>
struct TWeakInterfacePtr
{
	TWeakInterfacePtr() = default;
	TWeakInterfacePtr(std::nullptr_t) {}

	template <class U>
	TWeakInterfacePtr(U* Source)
		: Object(Cast<T>(Source) ? Cast<UObject>(Source) : nullptr)
	{
	}
	TWeakInterfacePtr(const TScriptInterface<T>& Source)
		: TWeakInterfacePtr(Source.GetObject())
	{
	}

	T* Get() const { return Cast<T>(Object.Get()); }
	UObject* GetObject() const { return Object.Get(); }
	T* operator->() const { return Get(); }
	T& operator*() const { return *Get(); }

	bool IsValid() const { return Object.IsValid(); }
	bool IsStale() const { return Object.IsStale(); }
	void Reset() { Object.Reset(); }
	TScriptInterface<T> ToScriptInterface() const { return GetObject(); }

	bool operator==(const TWeakInterfacePtr& Other) const { return Object == Other.Object; }
	friend uint32 GetTypeHash(const TWeakInterfacePtr& Weak) { return GetTypeHash(Weak.Object); }

private:
	TWeakObjectPtr<UObject> Object;
};
