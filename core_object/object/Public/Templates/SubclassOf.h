#pragma once

#include "UObject/Class.h"
#include "UObject/ObjectPtr.h"

/** A class that is T or derives from it. Given any other class, it reads as null. */
template <class T>
class TSubclassOf
{
public:
	using ElementType = T;

	constexpr TSubclassOf() = default;
	TSubclassOf(UClass* InClass)
		: Class(InClass)
	{
	}
	TSubclassOf(const TObjectPtr<UClass>& InClass)
		: Class(InClass)
	{
	}

	template <class U>
		requires(!std::is_same_v<T, U> && std::is_convertible_v<U*, T*>)
	TSubclassOf(const TSubclassOf<U>& Other)
		: Class(Other.Get())
	{
	}

	UClass* Get() const
	{
		// Of a forward-declared T there is nothing to test against.
		if constexpr (requires { sizeof(T); })
		{
			return Class && Class->IsChildOf(T::StaticClass()) ? Class.Get() : nullptr;
		}
		else
		{
			return Class;
		}
	}

	operator UClass*() const { return Get(); }
	UClass* operator*() const { return Get(); }
	UClass* operator->() const { return Get(); }

	T* GetDefaultObject() const { return Get() ? static_cast<T*>(Class->GetDefaultObject()) : nullptr; }

	friend uint32 GetTypeHash(const TSubclassOf& Subclass) { return GetTypeHash(Subclass.Class); }

private:
	TObjectPtr<UClass> Class;
};
