#pragma once

#include "Templates/Casts.h"

/** An object together with the address of one of its interfaces. Prefer the typed TScriptInterface. */
class FScriptInterface
{
public:
	constexpr FScriptInterface() = default;
	FScriptInterface(UObject* InObject, void* InInterface)
		: Object(InObject)
		, Interface(InInterface)
	{
	}

	UObject* GetObject() const { return Object; }
	TObjectPtr<UObject>& GetObjectRef() { return Object; }

	/** Null if the object is, or if its class implements the interface without inheriting it in C++. */
	void* GetInterface() const { return Object ? Interface : nullptr; }

	void SetObject(UObject* InObject) { *this = FScriptInterface(InObject, InObject ? Interface : nullptr); }
	void SetInterface(void* InInterface) { Interface = InInterface; }

	bool operator==(const FScriptInterface& Other) const { return Object == Other.Object; }
	friend uint32 GetTypeHash(const FScriptInterface& Value) { return GetTypeHash(Value.Object); }

private:
	TObjectPtr<UObject> Object; // First, so that the collector treats the whole as an object pointer.
	void* Interface = nullptr;
};

/** A UPROPERTY that holds any object implementing the interface T. Given another object, it is null. */
template <class T>
class TScriptInterface : public FScriptInterface
{
public:
	using InterfaceType = T;

	constexpr TScriptInterface() = default;
	constexpr TScriptInterface(std::nullptr_t) {}

	template <class U>
	TScriptInterface(U* Source)
	{
		UObject* Implementer = Cast<UObject>(Source);
		if (Implementer && Implementer->Implements<typename T::UClassType>())
		{
			SetObject(Implementer);
			SetInterface(Cast<T>(Implementer));
		}
	}

	template <class U>
	TScriptInterface(const TObjectPtr<U>& Source)
		: TScriptInterface(Source.Get())
	{
	}

	template <class U>
		requires(!std::is_same_v<T, U> && std::is_convertible_v<U*, T*>)
	TScriptInterface(const TScriptInterface<U>& Other)
		: TScriptInterface(Other.GetObject())
	{
	}

	T* GetInterface() const { return static_cast<T*>(FScriptInterface::GetInterface()); }
	T* operator->() const { return GetInterface(); }
	T& operator*() const { return *GetInterface(); }
	explicit operator bool() const { return GetInterface() != nullptr; }

	bool operator==(const TScriptInterface& Other) const { return GetObject() == Other.GetObject(); }
};
