#pragma once

#include "UObject/ScriptDelegates.h"
#include "UObject/TypedProperty.h"

/** A dynamic delegate with one binding. */
class COREUOBJECT_API FDelegateProperty : public TProperty<FScriptDelegate, FProperty>
{
	ZC_PROPERTY_BODY(FDelegateProperty, TProperty<FScriptDelegate, FProperty>)

public:
	TObjectPtr<UFunction> SignatureFunction;
};

/** A dynamic multicast delegate. Each function takes the address of the value or, if that is null, its object. */
class COREUOBJECT_API FMulticastDelegateProperty : public TProperty<FMulticastScriptDelegate, FProperty>
{
	ZC_FIELD_BODY(FMulticastDelegateProperty, TProperty<FMulticastScriptDelegate, FProperty>)

public:
	const FMulticastScriptDelegate* GetMulticastDelegate(const void* Value) const { return GetPropertyValuePtr(Value); }
	void SetMulticastDelegate(void* Dest, const FMulticastScriptDelegate& Delegate) const
	{
		SetPropertyValue(Dest, Delegate);
	}

	/** Does nothing if the binding is there already. */
	void AddDelegate(const FScriptDelegate& Delegate, UObject* Parent = nullptr, void* Value = nullptr) const;
	void RemoveDelegate(const FScriptDelegate& Delegate, UObject* Parent = nullptr, void* Value = nullptr) const;
	void ClearDelegate(UObject* Parent = nullptr, void* Value = nullptr) const;

	TObjectPtr<UFunction> SignatureFunction;

private:
	FMulticastScriptDelegate& Locate(UObject* Parent, void* Value) const;
};

/** The class that every multicast delegate property has. */
class COREUOBJECT_API FMulticastInlineDelegateProperty : public FMulticastDelegateProperty
{
	ZC_PROPERTY_BODY(FMulticastInlineDelegateProperty, FMulticastDelegateProperty)
};
